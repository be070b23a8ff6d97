// @ts-check
// The picture to post, for a meetup or an evening: a podium on the felt, and everyone else below it.

/** @typedef {{ rank: number, name: string, score: string }} Row */
/** @typedef {{ brand: string, title: string, date: string, note?: string, rows: Row[] }} Facts */

const WIDTH = 1080;
const [CREAM, MUTED, GOLD, INK] = ["#fffaec", "#cfe3d5", "#f2c14e", "#2a1f00"];
const STEPS = [
  { rank: 2, height: 150, colour: "#d9dde0" },
  { rank: 1, height: 200, colour: GOLD },
  { rank: 3, height: 120, colour: "#dba36b" },
];
const [STEP_WIDTH, NAME_HEIGHT, ROW_HEIGHT] = [310, 58, 58];
const MOST_ON_A_STEP = 8;
const MOST_IN_ONE_COLUMN = 8;
const SANS = getComputedStyle(document.body).fontFamily;
const SERIF = getComputedStyle(document.body).getPropertyValue("--serif");

const canvas = document.createElement("canvas");
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/**
 * Long text gets smaller type, so that no name is cut short.
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {{ size: number, width: number, colour?: string, align?: CanvasTextAlign, family?: string }} look
 */
function write(text, x, y, { size, width, colour = CREAM, align = "center", family = SANS }) {
  pen.font = `700 ${size}px ${family}`;
  const scale = Math.max(Math.min(width / pen.measureText(text).width, 1), 0.5);
  pen.font = `700 ${Math.floor(size * scale)}px ${family}`;
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.textBaseline = "middle";
  pen.fillText(text, x, y, width);
}

/** @param {Facts} facts */
function drawFelt(facts) {
  const { height } = canvas;
  const light = pen.createRadialGradient(WIDTH / 2, height / 3, 100, WIDTH / 2, height / 2, height);
  light.addColorStop(0, "#1f7354");
  light.addColorStop(1, "#0b2d21");
  pen.fillStyle = light;
  pen.fillRect(0, 0, WIDTH, height);
  pen.strokeStyle = GOLD;
  pen.lineWidth = 3;
  pen.strokeRect(24, 24, WIDTH - 48, height - 48);
  write(`♠︎ ♥︎  ${facts.brand}  ♦︎ ♣︎`, WIDTH / 2, 92, { size: 36, width: 900, colour: GOLD, family: SERIF });
  write(facts.title, WIDTH / 2, 172, { size: 72, width: 940, family: SERIF });
  write(facts.date, WIDTH / 2, 246, { size: 34, width: 900, colour: MUTED });
}

/**
 * @param {{ rank: number, height: number, colour: string, rows: Row[] }[]} steps
 * @param {number} floor
 */
function drawPodium(steps, floor) {
  steps.forEach(({ rank, height, colour, rows }, place) => {
    const x = WIDTH / 2 + (place - (steps.length - 1) / 2) * (STEP_WIDTH + 10);
    const [top, width] = [floor - height, STEP_WIDTH - 20];
    pen.fillStyle = colour;
    pen.fillRect(x - STEP_WIDTH / 2, top, STEP_WIDTH, height);
    write(String(rank), x, top + height / 2 - 20, { size: height / 2, width, colour: INK, family: SERIF });
    write(rows[0].score, x, floor - 28, { size: 30, width, colour: INK });
    rows.forEach(({ name }, line) => {
      write(name, x, top + 16 - (rows.length - line) * NAME_HEIGHT, { size: rank === 1 ? 54 : 44, width });
    });
  });
}

/**
 * @param {Row[]} rows
 * @param {number} top
 * @param {number} columns
 */
function drawRows(rows, top, columns) {
  const inAColumn = Math.ceil(rows.length / columns);
  const [left, nameWidth, scoreWidth] = columns === 1 ? [160, 380, 300] : [65, 250, 128];
  rows.forEach(({ rank, name, score }, place) => {
    const [x, y] = [place < inAColumn ? left : 560, top + (place % inAColumn) * ROW_HEIGHT];
    write(String(rank), x + 44, y, { size: 30, width: 50, colour: GOLD, align: "right" });
    write(name, x + 62, y, { size: 34, width: nameWidth, align: "left" });
    write(score, x + 72 + nameWidth + scoreWidth, y, { size: 26, width: scoreWidth, colour: MUTED, align: "right" });
  });
}

/** Gives the canvas, which the next call draws over. @param {Facts} facts */
export function drawPicture(facts) {
  const steps = STEPS.map((step) => ({ ...step, rows: facts.rows.filter((row) => row.rank === step.rank).slice(0, MOST_ON_A_STEP) }))
    .filter((step) => step.rows.length);
  const rest = facts.rows.filter((row) => !steps.some((step) => step.rows.includes(row)));
  const floor = 320 + Math.max(...steps.map((step) => step.height + step.rows.length * NAME_HEIGHT));
  // One game has few rows, and its "out in round 2" needs the width.
  const columns = rest.length > MOST_IN_ONE_COLUMN ? 2 : 1;
  canvas.width = WIDTH;
  canvas.height = floor + Math.ceil(rest.length / columns) * ROW_HEIGHT + (facts.note ? 136 : 96);
  drawFelt(facts);
  drawPodium(steps, floor);
  drawRows(rest, floor + 62, columns);
  if (facts.note) write(facts.note, WIDTH / 2, canvas.height - 64, { size: 26, width: 940, colour: MUTED });
  return canvas;
}
