"""What the search knows about how people ask, in both languages. No user sees these words.

A meaning is a name and the words that say it. ``search.js`` turns a question and each rule into
meanings, so a question in one language finds a rule in the other.
"""

# A line that is indented continues the one before, and "_" stands for a space. The longest match
# wins, and one word may have several meanings. English endings, and katakana of three letters or
# more in hiragana, are understood. A Japanese verb is given by its stem.
_MEANINGS = """
pass: pass skip stand stay stick do_nothing sit_out パス ぱす スキップ スルー 何もし なにもし
  そのまま このまま 見送 様子見 キープ
keep: keep hold_on retain untouched as_it_is 残 キープ そのまま このまま 手元 使う
swap: swap exchange trade change switch replace 交換 こうかん チェンジ 替え 換え 変え 取り替
  入れ替 取りかえ
draw: draw drew drawn pick_up take_a_card ドロー 引く 引か 引き 引い 引け ひく ひき ひか
discard: discard throw_away get_rid under bottom 捨て すて 下に 一番下 いちばん下
stock: stock deck pile talon 山札 やまふだ yamafuda 山 デッキ
monte: monte middle table_cards face_up widow モンテ 場札 場の 場から 場に 表向き 真ん中 まんなか
challenge: challenge challenger knock knocker call stop チャレンジ ノック ストップ コール
declare: declare declaration declarer announce call claim say said shout 宣言 せんげん 言っ 言い
  言わ 言う 申告 コール
show: show shown showdown reveal turn_up 公開 見せ オープン ショーダウン 勝負 開け めく
look: look see saw seen peek 見て 見る 見え 見た 見られ 見れ 見ちゃ 確認 のぞ
turn: turn move my_go 手番 てばん ターン 番 順番 じゅんばん 行動 プレイ
outofturn: out_of_turn out_of_order wasn't_my_turn not_my_turn wrong_turn too_early too_soon
  skipped jumped 飛ば とば 抜か 手番違い 番じゃない 番ではない 番でない フライング 先に
direction: direction clockwise anticlockwise counterclockwise left_or_right which_way order
  回り まわり 時計 方向 向き 順 順番 じゅんばん 右 左
dealer: dealer deal ディーラー 親 おや 配る人
dealt: deal dealt opening_hand starting_hand 配 くば 初手 最初の手札
misdeal: misdeal misdealt redeal deal_again 配り間違 配りまちが 配り直 配りミス 配牌ミス やり直
first: first start begin lead opening 最初 はじめ 初め 始め 始ま スタート 先手 先攻 1番 一番目
  1周目 1巡目 1手目 1ターン目 いきなり 開始
next: next following rotate 次 つぎ 交代 交替
last: last final 最後 さいご ラスト 最終
after: after once then あと 後 され てから
again: again twice second another double re 2回 2度 もう一 もう1 再 重ね 返し 2倍 倍
every: every each always 毎
who: who whose whom 誰 だれ
tie: tie tied level equal same_score same_points same_total a_draw tiebreak tie_break tiebreaker
  同点 どうてん 引き分 引分 ひきわけ タイ 同じ点 点数が同じ 点が同じ 同率 同数 同着 並ん あいこ
same: same identical matching 同じ おなじ 同士 どうし 一緒
different: different mixed off_suit offsuit rainbow 違う 違い 違っ ちが バラバラ 別 混ざ 異な
several: both several multiple 2_players 2_people 2_of_us 2_are 2_losers 3_players 3_way
  2人 ふたり 3人 両方 複数 二者 同時
everyone: everyone everybody all_of_us nobody all_players 全員 ぜんいん みんな 皆 全滅 誰も
together: at_once same_time together simultaneous 同時 一斉 共倒れ 相打ち 全滅
lose: lose lost loser lowest worst weakest last_place come_last 負 まけ 敗者 最下位 さいかい
  ビリ びり 最低 最弱 一番低 一番弱 いちばん低 失敗
win: win won winner victory game_end game_over 優勝 ゆうしょう 勝者 勝ち 勝利 勝った ゲーム終了
beat: beat stronger strongest higher highest better best outrank versus vs against ranking
  which_wins 強 どっち どちら 勝て 勝つ 上 高い 対 優先 序列 順位 比べ
pay: pay paid payment owe cost penalty 払 はら 支払 ペナルティ 罰 失う 減
take: take took get got receive collect gain prize bonus reward もら 貰 取 獲得 受け取 総取り
  ボーナス 報酬 得す 回収 増え
chip: chip life lives token counter チップ ライフ 残機 命
pot: pot centre center kitty pool middle 中央 ちゅうおう ポット 真ん中 まんなか 総取り
stake: stake ante bet buy_in 場代 ばだい アンティ 参加費 賭け
out: out eliminated elimination knocked_out bust dead 脱落 だつらく 敗退 退場 失格 抜け 負け抜け
gone: run_out ran_out runs_out empty no_more none_left zero 0 exhausted used_up gone reshuffle
  なくな 無くな 尽き つき 切れ ゼロ 空 使い切
back: rejoin come_back back_in revive 復活 戻 もど 復帰 返
forget: forget forgot forgotten miss fail didn't notice 忘れ わすれ 気づ 気付 見落 そびれ なかった
mistake: mistake wrong false error accident accidentally wrongly bluff lie fake actually
  間違 まちが ミス 誤 勘違 うっかり しまった ちゃった 嘘 うそ ウソ 実は チョンボ
must: must have_to has_to need required compulsory mandatory forced optional obliged 必ず 必須
  強制 義務 なければ なきゃ ないと なくても 必要 絶対 任意
not: not no don't doesn't without never たくない ない ず なし
break: break spoil ruin destroy wreck 崩 くず 壊 こわ
role: role combination combo meld special_hand 役 やく yaku
norole: no_role nothing plain high_card 役なし 役無し 役がな 役のな ブタ ぶた ノーハンド
points: point score worth value total count add sum 点 てんすう 得点 合計 数え 計算 足 スコア
mambassa: mambassa 4_aces 44 マンバッサ aが4枚 a4枚 エース4枚 エースが4枚 aを4枚
quarantuna: quarantuna 41 クアラントゥーナ クワラントゥーナ クアランツーナ クアラン royal ロイヤル
quads: 4_of_a_kind quad poker 40_points フォーカード 4カード 同じ数字4枚 同じ数字が4枚
tris: tris 3_of_a_kind trips triple triplet set 39 3_kings 3_queens 3_jacks 3_aces 3_sevens
  3_twos トリス スリーカード 3カード 同じ数字3枚 同じ数字が3枚
sequence: sequence straight run in_a_row consecutive connect join シークエンス シーケンス
  ストレート 連番 れんばん 階段 連続 つなが 繋が 続き 並び 順子
long: long 39.5 ロング
short: short 38.5 ショート
pair: pair 2_of_a_kind ペア ワンペア ツーペア 同じ数字2枚 同じ数字が2枚
flush: flush フラッシュ
suit: suit colour color heart spade diamond club マーク スート 色 柄 ハート スペード ダイヤ クラブ
  ♠ ♥ ♦ ♣
ace: ace エース aは aの aが aを aと aって
wrap: wrap round_the_corner around ace_low low_ace ループ またい またぐ 一周
seven: 7 seven
picture: king queen jack picture court face_card k q j 絵札 えふだ キング クイーン ジャック
removed: 8 9 10 eight nine ten joker wild remove take_out leave_out ジョーカー 抜く 抜い 除 外す
pack: pack deck 40_cards 52 トランプ 40枚 52枚
italian: italian italy cup coin sword baton knight horse イタリア カップ 金貨 コイン 貨幣 剣 ソード
  棍棒 こん棒 バトン 杯 羽 馬 騎士 カバロ ファンテ
spare: spare kicker fourth 4th leftover remaining side_card 4枚目 残りの 余り あまり 余っ キッカー
players: player people persons 人数 何人 なんにん 9人 10人 8人 プレイヤー 遊べ
howmany: how_many how_much limit maximum minimum most at_least 何枚 いくつ いくら 何個 上限
  最大 まで
more: more_than over above extra 以上 超え 増え
all: all whole entire 全部 ぜんぶ すべて 全て 全交換 全取 総 丸ごと まるごと ごと
four: 4 4枚
some: 1_card 2_cards only just 1枚 2枚 だけ
wrongsize: 5_cards 3_cards too_many too_few extra_card card_short missing_a_card 5枚 3枚しか
  手札が3枚 多い 多く 少ない 足りな 枚数
hand: hand 手札 てふだ tefuda
choose: choose choice decide pick determine 決め 決ま 選
"""

# Other ways to ask about each rule or common question, as meanings. A comma parts two ways.
_CUES = """
C1: removed, removed pack, pack howmany
C2: points picture, points ace, points ace some, picture beat
C3: italian, italian suit, italian picture, italian points
H1: mambassa, ace four, beat role
H2: quarantuna, quarantuna suit, quarantuna points
H3: quads, quads points, quads beat
H4: long sequence, sequence four, sequence suit, sequence different suit
H5: tris, tris points, tris suit
H6: short sequence, sequence, sequence same suit, sequence different suit, sequence howmany
H7: norole, points, points suit, different suit, different suit points, all different suit, flush,
  same suit points, four same suit, some points, points hand, points all
H8: 67j, seven picture, seven picture sequence, seven next, seven after
H9: a23, ace sequence, wrap, wrap sequence, qka, ace beat
T1: tris same, tris beat, tris same beat, several tris, tris tie, quads same,
  several quads, tris picture, tris ace
T2: sequence same, sequence tie, suit beat, several sequence, sequence same beat, suit tie,
  sequence same suit different, quarantuna same, several quarantuna
T3: tie, spare, spare tie, spare points, tie beat, tie norole, total same, several total,
  spare show
S1: players, players howmany, chip howmany, chip first, chip first howmany, chip dealt
S2: first dealer, dealer choose, first dealer who, first dealer choose, first dealer tie
S3: stake, stake every, stake back, pay first, chip every, pot first, stake pay
S4: dealer look, dealer keep, dealer choose, dealer hand, dealer monte, dealer challenge,
  dealt howmany, dealer swap, monte first, dealer look hand
P1: direction, first who, first turn, who turn, dealer first turn, next turn, turn direction
P2: swap, swap howmany, turn, swap some, swap monte, challenge, swap must, swap not, monte take,
  monte back
P3: draw, discard, draw must, draw break, break role, swap after draw, discard stock, draw discard,
  draw howmany, draw not, draw back
P4: all swap, four swap, all four, all monte, all take monte, all four draw, four swap draw,
  all swap challenge, four take
P5: challenge after, challenge after swap, challenge after draw, last turn, challenge again,
  several challenge, last turn draw, last turn pass, challenge after turn, show, challenge back,
  challenge after pass, challenge last
P6: declare, declare must, dealt quarantuna, dealt mambassa, declare turn, declare draw,
  declare several, quarantuna declare, mambassa declare, quarantuna draw, quarantuna swap,
  declare outofturn, declare challenge after
O1: lose, pay, who pay, lose pay, pay howmany, lose chip, who lose
O2: mambassa pay, mambassa chip, mambassa everyone, mambassa take, mambassa pot
O3: quarantuna pay, quarantuna take, pot, pot take, quarantuna chip, chip more, chip take,
  quarantuna pot, chip howmany more, pot gone, chip back
O4: declare forget, declare not, show quarantuna, show mambassa, several quarantuna,
  quarantuna forget, mambassa forget, declare forget quarantuna, declare forget mambassa
O5: out, win, chip gone, last chip, chip not, out back, chip lose all
O6: everyone out, together out, everyone chip gone, together gone, last several tie, several out,
  last chip tie, several last chip, last several gone, everyone lose, everyone tie
O7: next dealer, who dealer, lose dealer, several lose dealer, dealer out, dealer tie,
  dealer after, dealer mambassa, dealer quarantuna, lose out dealer
X1: misdeal, wrongsize, dealt mistake, hand wrongsize, dealt wrongsize, dealt show, dealt look,
  hand howmany mistake
X2: draw forget, discard forget, draw not after, stock forget, draw mistake
X3: outofturn, turn mistake, direction mistake, outofturn swap, outofturn draw, swap back,
  swap mistake
X4: declare mistake, declare mistake quarantuna, declare mistake mambassa, quarantuna mistake,
  mambassa mistake, declare different, declare not quarantuna
pack: pack, removed pack
monte: monte
players: players several, players removed
draw: draw must, draw not, draw must role, draw pass, break role must
when: challenge points, challenge total
total: total beat role, points beat role, norole beat, total sequence, total tris
a23: a23, a23 sequence
pass: pass, pass turn, swap not, keep hand, swap must, swap not hand, swap draw not
tie: tie, tie pay, tie lose, several lose, several lose pay, several total, tie who pay, same points
challenger: challenge lose, challenge pay, challenge win, challenge take, challenge pay again,
  challenge tie
stock: stock gone, stock wrongsize
pair: pair, pair role, pair points
ranking: role beat, tris sequence, tris sequence beat, quads sequence, quads beat sequence, role,
  long tris, role direction, role points
early: challenge first, challenge first turn, challenge must points
both: swap challenge, swap after challenge, draw challenge, same turn challenge
"""


def _table(text: str) -> dict[str, str]:
    return dict(line.split(": ") for line in text.replace("\n  ", " ").strip().splitlines())


MEANINGS = _table(_MEANINGS)
CUES = _table(_CUES)
