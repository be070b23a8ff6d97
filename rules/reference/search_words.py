"""What the search knows about how people ask, in both languages. No user sees these words.

A meaning is a name and the words that say it. ``search.js`` turns a question and each rule into
meanings, so a question in one language finds a rule in the other.
"""

# A line that is indented continues the one before, and "_" stands for a space. The longest match
# wins, and one word may have several meanings. English endings, and katakana of three letters or
# more in hiragana, are understood. A Japanese verb is given by its stem. "elsewhere" holds words
# that show a question to be about something other than this game.
_MEANINGS = """
pass: pass skip stand stay stick do_nothing sit_out パス ぱす スキップ スルー 何もし なにもし
  そのまま このまま 見送 様子見 キープ skip_my_turn happy_with 満足 don't_want_any 欲しいカード
  ほしいカード
keep: keep hold_on retain untouched as_it_is 残 キープ そのまま このまま 手元 使う
swap: swap exchange trade change switch replace 交換 こうかん チェンジ 替え 換え 変え 取り替 入れ替
  取りかえ とっかえ 取っ替 取っかえ
draw: draw drew drawn pick_up take_a_card ドロー 引く 引か 引き 引い 引け ひく ひき ひか 引かずに
  引き忘 never_drew
discard: discard throw_away get_rid under bottom 捨て すて 下に 一番下 いちばん下
stock: stock deck pile talon 山札 やまふだ yamafuda 山 デッキ
monte: monte middle table_cards face_up widow モンテ 場札 場の 場から 場に 表向き 真ん中 まんなか
challenge: challenge challenger knock knocker call stop チャレンジ ノック ストップ コール
  challenge_back someone_challenged he_challenged she_challenged がチャレンジし
declare: declare declaration declarer announce call claim say said shout 宣言 せんげん 言っ 言い
  言わ 言う 申告 コール
show: show shown showdown reveal turn_up 公開 見せ オープン ショーダウン 勝負 開け めく
look: look see saw seen peek 見て 見る 見え 見た 見られ 見れ 見ちゃ 確認 のぞ
turn: turn move my_go play_first go_first option what_do_i_do 手番 てばん ターン 番 順番 じゅんばん
  行動 プレイ 何をすれ 何すれ
outofturn: out_of_turn out_of_order wasn't_my_turn not_my_turn wrong_turn too_early too_soon jumped
  飛ば とば 抜か 手番違い 番じゃない 番ではない 番でない フライング skipped_me skipped_him
  got_skipped was_skipped wasn't_his_go wasn't_her_go wasn't_my_go wasn't_his_turn wasn't_her_turn
  wasn't_their_turn before_my_turn before_it_was 先にやっ 先に交換 先に引い 先に取っ 先に出し
  続けてや 2回続け twice_in_a_row went_twice
direction: direction clockwise anticlockwise counterclockwise left_or_right which_way order 回り
  まわり 時計 方向 向き 順 順番 じゅんばん 右 左
dealer: dealer deal ディーラー 親 おや 配る人 が配る 誰が配 だれが配
dealt: on_the_deal deal dealt opening_hand starting_hand 配 くば 初手 最初の手札
misdeal: misdeal misdealt redeal deal_again 配り間違 配りまちが 配り直 配りミス 配牌ミス やり直
first: first start begin lead opening play_first go_first 最初 さいしょ はじめ 初め 始め 始ま
  スタート 先手 先攻 1番 一番目 1周目 1巡目 1手目 1ターン目 いきなり 開始 初期 initial
  straight_away right_away
next: next following rotate 次 つぎ 交代 交替
last: last final 最後 さいご ラスト 最終 last_chip 最後の1枚
after: after once then あと 後 され てから challenge_back someone_challenged he_challenged
  she_challenged がチャレンジし
again: again twice second another double re 2回 2度 もう一 もう1 再 重ね 返し 2倍 倍
every: every each always 毎 ずつ 1人 per
who: who whose whom 誰 だれ 誰が配 だれが配
tie: tie tied level equal same_score same_points same_total a_draw tiebreak tie_break tiebreaker
  同点 どうてん 引き分 引分 ひきわけ タイ 同じ点 点数が同じ 点が同じ 同率 同数 同着 並ん あいこ
  かぶっ
same: same identical matching 同じ おなじ 同士 どうし 一緒
different: different mixed off_suit offsuit rainbow 違う 違い 違っ ちが バラバラ 別 混ざ 異な
several: both several multiple 2_players 2_people 2_of_us 2_are 2_losers 3_players 3_way 2人 ふたり
  3人 両方 複数 二者 同時
everyone: everyone everybody all_of_us nobody all_players 全員 ぜんいん みんな 皆 全滅 誰も
together: at_once same_time together simultaneous 同時 一斉 共倒れ 相打ち 全滅
lose: lose lost loser lowest worst weakest last_place come_last 負 まけ 敗者 最下位 さいかい ビリ
  びり 最低 最弱 一番低 一番弱 いちばん低 失敗 いちばん弱
win: win won winner victory game_end game_over 優勝 ゆうしょう 勝者 勝ち 勝利 かちかた あがり
  上がり 勝った ゲーム終了 ゲームが終 ゲームは終 ゲームの終 成功 succeed success work
beat: beat stronger strongest higher highest better best outrank versus vs against ranking
  which_wins 強 どっち どちら 勝て 勝つ 上 高い 対 優先 序列 順位 比べ hand_ranking
pay: pay paid payment owe cost penalty 払 はら 支払 ペナルティ 罰 失う 減
take: take took get got receive collect gain prize bonus reward もら 貰 獲得 受け取 総取り ボーナス
  報酬 得す 回収 増え 取る 取っ 取ら 取れ 取り 増や 取り戻 earn win_back win_chips
chip: chip life lives token counter チップ ライフ 残機 命 last_chip 最後の1枚 win_chips
pot: pot centre center kitty pool middle 中央 ちゅうおう ポット 真ん中 まんなか 総取り
stake: stake ante bet buy_in 場代 ばだい アンティ 賭け put_a_chip_in
out: out eliminated elimination knocked_out bust dead 脱落 だつらく 敗退 退場 失格 抜け 負け抜け
gone: run_out ran_out runs_out empty no_more none_left zero 0 exhausted used_up gone reshuffle
  なくな 無くな 尽き つき 切れ ゼロ 空 使い切
back: 戻 もど 返 take_back 取り返
forget: forget forgot forgotten miss fail didn't notice 忘れ わすれ 気づ 気付 見落 そびれ なかった
  never_drew skipped_her skipped_his skipped_the skipped_my 引かずに 引き忘
mistake: mistake wrong false error accident accidentally wrongly bluff lie fake actually 間違
  まちが ミス 誤 勘違 うっかり しまった ちゃった 嘘 うそ ウソ 実は チョンボ didn't_have
  did_not_have but_it_wasn't but_wasn't but_didn't wasn't_one のに違
must: must have_to has_to need required compulsory mandatory forced optional obliged 必ず 必須 強制
  義務 なければ なきゃ ないと なくても 必要 絶対 任意
not: not no don't doesn't without never たくない ない ず なし
break: break spoil ruin destroy wreck 崩 くず 壊 こわ
role: role combination combo meld special_hand 役 やく yaku hand_ranking
norole: no_role nothing plain high_card 役なし 役無し 役がな 役のな ブタ ぶた ノーハンド
points: point score worth value total count add sum 点 てんすう 得点 合計 数え 計算 足 スコア
  1_or_11 なんてん ごうけい
mambassa: mambassa 44 マンバッサ
quarantuna: quarantuna 41 クアラントゥーナ クワラントゥーナ クアランツーナ クアラン royal ロイヤル
quads: 4_of_a_kind quad 40_points フォーカード 4カード 同じ数字4枚 同じ数字が4枚
tris: tris 3_of_a_kind trips triple triplet set 39 トリス スリーカード 3カード 同じ数字3枚
  同じ数字が3枚
sequence: sequence straight run in_a_row consecutive connect join シークエンス シーケンス
  ストレート 連番 れんばん 階段 連続 つなが 繋が 続き 並び 順子
long: long 39.5 ロング
short: short 38.5 ショート
pair: pair 2_of_a_kind full_house ペア フルハウス 同じ数字2枚 同じ数字が2枚
flush: flush フラッシュ
suit: suit colour color heart spade diamond club マーク スート 色 柄 ハート スペード ダイヤ クラブ
  ♠ ♥ ♦ ♣
ace: ace エース aは aの aが aを aと aって
wrap: wrap round_the_corner around ace_low low_ace ループ またい またぐ 一周
seven: 7 seven
picture: king queen jack picture court face_card k q j 絵札 えふだ キング クイーン ジャック
removed: 8 9 eight nine joker wild remove take_out leave_out ジョーカー 抜く 抜い 除 外す tens 10s
  the_10 the_ten no_10 10の 10は 10が 10を 10も ジョーカーは入れ ジョーカーを入れ
pack: pack deck 40_cards 52 トランプ 40枚 52枚 使うカード 使用カード
italian: italian italy cup coin sword baton knight horse イタリア カップ 金貨 コイン 貨幣 剣 ソード
  棍棒 こん棒 バトン 杯 羽 馬 騎士 カバロ ファンテ
spare: spare kicker fourth 4th leftover remaining side_card 4枚目 残りの 余り あまり 余っ キッカー
players: player people persons 人数 何人 なんにん 9人 10人 8人 プレイヤー 遊べ of_us 5人 6人 7人
  2_of_us we_are_2 we_are_9 we_are_10 4人 人いる 人で 最低何人 人いれば
howmany: how_many how_much limit maximum minimum most at_least 何枚 なんまい いくつ いくら 何個
  上限 最大 how_many_cards 何枚ずつ 枚数 の数 手札は何枚 手札何枚 カードは何枚 カード何枚 枚まで
  人まで
more: more_than over above extra 以上 超え 増え
all: all everything whole entire 全部 ぜんぶ すべて 全て 全交換 全取 総 丸ごと まるごと ごと
  とっかえ 全部で in_total altogether
four: 4 4枚
some: 1_card 2_cards only just 1枚 2枚 だけ
wrongsize: 5_cards 3_cards too_many too_few extra_card card_short missing_a_card 5枚 3枚しか
  手札が3枚 多い 多く 少ない 足りな 枚数が違 枚数まちが 枚数間違 枚数が合わ 枚数を間違
hand: hand 手札 てふだ tefuda
choose: choose choice decide pick determine 決め 決ま 選 chose chosen select
late: late latecomer newcomer join_in join_late join_the_game can_join mid_game midway halfway
  new_player add_a_player add_someone arrive turn_up_late drop_in 途中参加 途中から 途中で入
  途中で参加 遅刻 遅れ あとから 後から 飛び入り 参加 人を増や 人が増え 合流 already_started
  room_for 混ざり 混ぜて 混ざれ 入れて 今から入 参戦 jump_in 来た人 来たん 入りたい はいりたい
  入れる 入れます 入っても after_we_start after_the_game_start
leave: leave leave_early quit drop_out go_home give_up resign retire walk_away has_to_go have_to_go
  途中で抜け 途中抜け 抜けたい 抜けても 退席 退出 早退 帰 やめ 辞め リタイア 棄権 離脱 中断
  stop_playing 抜けます 抜ける 先に抜け 先に帰 用事 抜けて 抜けら leaver leaving
duration: how_long minute hour duration length playing_time play_time how_many_rounds shorter
  quicker faster longer 時間 何分 かかる かかり 掛か 何ラウンド 何回戦 所要 早く終 短く 長く 長い
  時短 long_game short_game quick_game take_long last_long どれくらいで どのくらいで 分で終わ
  時間で終わ
aim: aim goal object objective point_of_the_game how_to_play how_do_you_play how_do_i_play
  how_do_we_play the_rules overview basics 遊び方 あそびかた やり方 目的 目標 勝利条件 どんなゲーム
  ルールを教 ルール説明 概要 流れ
tip: tip strategy tactic advice should_i good_enough when_to コツ こつ 戦略 攻略 作戦 定石
  タイミング
preset: meetup traditional variant version house_rule 伝統 ゲーム会 ローカルルール バリアント
substitute: substitute instead_of use_for ordinary regular normal standard 代用 代わり かわり 普通
  ふつう 市販
money: money gamble cash お金 賭け ギャンブル
rank: rank number 数字 ランク
size: hand_size how_many_cards number_of_cards 手札は何枚 手札何枚 手札の枚数 手札枚数 手札って何枚
  カードは何枚 カード何枚
top: best strongest highest top 最強 最高 一番強 いちばん強 一番高 いちばん高 1位
shuffle: shuffle シャッフル 切り直 混ぜ
three: 3_cards 3枚
does: what_does_the_dealer_do 何をする なにをする 役割
rejoin: rejoin come_back back_in buy_back rebuy revive 復活 復帰
decide: decide determine 決め 決ま chosen
then: and_then てすぐ たあとすぐ
setup: set_up setup prepare preparation get_started what_do_we_need what_do_i_need 準備
  セットアップ 用意 始め方 はじめかた 必要なもの
from: から始 からスタート からやる から回
change: change 変わ かわる 固定 ずっと
self: 本人 自分も the_knocker
round: round ラウンド
end: end over finish 終わ 終了 おしまい
low: low as_1 as_a_1 1として
rival: another_player other_player someone_else's neighbour ほかの人と 他の人と 相手と 隣の人と
elsewhere: poker uno chess mahjong blackjack ポーカー 麻雀 大富豪 将棋 baseball football world_cup
  food pizza snack potato drink beer coffee ポテト ビール コーヒー 飲 食べ fee credit by_card
  参加費 会費 会計 現金 カードで払 next_meetup next_event 次回 toilet coat station トイレ 駅 席を
"""

# Other ways to ask about each rule or common question, as meanings. A comma parts two ways.
_CUES = """
C1: removed, removed pack, pack howmany, picture beat, rank beat, rank beat direction, pack size,
  pack size howmany, pack all howmany, size all howmany
C2: points picture, picture howmany, picture removed, points ace, points ace some, points rank,
  picture removed points
C3: italian, italian suit, italian picture, italian points
H1: mambassa, ace four, beat role, top hand, top role, top points, top beat role, top beat hand
H2: quarantuna, quarantuna suit, quarantuna points, quarantuna same suit
H3: quads, quads points, quads beat
H4: long sequence, sequence four, sequence suit, sequence different suit, long sequence points
H5: tris, tris points, tris suit
H6: short sequence, sequence, sequence same suit, sequence different suit, sequence howmany,
  short sequence points
H7: norole, norole top points, total howmany, points, points suit, different suit,
  different suit points, all different suit, flush, flush points, same suit points, four same suit,
  some points, points hand, points all
H8: 67j, seven picture, seven picture sequence, seven next, seven after
H9: a23, ace sequence, ace low, wrap, wrap sequence, qka, ace beat
T1: tris same, tris beat, tris same beat, several tris, tris tie, quads same, several quads,
  tris picture, tris ace
T2: sequence same, sequence tie, suit beat, several sequence, sequence same beat, suit tie,
  sequence same suit different, quarantuna same, several quarantuna, sequence same suit several,
  sequence same suit decide, suit decide, suit top
T3: tie, spare, spare tie, spare points, tie beat, tie norole, total same, several total,
  spare show
S1: players, players howmany, money
S2: first dealer, dealer choose, first dealer who, first dealer choose, first dealer tie,
  dealer choose who, dealer draw choose, shuffle first, dealer decide choose
S3: stake, stake every, stake back, pay first, chip every, pot first, stake pay
S4: dealer look, dealer keep, dealer choose, dealer hand, dealer monte, dealer challenge,
  dealer swap, monte first, dealer look hand, does, dealer does, dealer first does, dealer
P1: direction, first who, first turn, who turn, dealer first turn, next turn, turn direction,
  dealer from, who from, from
P2: swap, swap rival, swap howmany, turn, swap some, swap monte, challenge, swap must, swap not,
  monte take, three monte take, monte back, size swap, size monte take, back monte, back swap,
  back take
P3: draw, discard, draw must, draw break, break role, swap after draw, discard stock, stock look,
  draw discard, draw howmany, draw not, draw back, size draw
P4: all swap, four swap, all four, all monte, all take monte, all four draw, four swap draw,
  all swap challenge, four take
P5: challenge after, challenge after swap, challenge after draw, last turn, challenge again,
  several challenge, last turn draw, last turn pass, challenge after turn, show, challenge back,
  challenge after pass, challenge last, challenge self swap, challenge self
P6: declare, declare must, dealt quarantuna, dealt mambassa, declare turn, declare draw,
  declare several, quarantuna declare, mambassa declare, quarantuna draw, quarantuna swap,
  declare outofturn, declare challenge after
O1: lose, pay, who pay, lose pay, pay howmany, lose chip, who lose, top take, win take
O2: mambassa pay, mambassa chip, mambassa everyone, mambassa take, mambassa pot
O3: quarantuna pay, quarantuna take, pot, pot take, quarantuna chip, chip more, chip take,
  quarantuna pot, chip howmany more, pot gone, chip back, pot chip, pot chip last, chip take back,
  chip take howmany
O4: declare forget, declare not, show quarantuna, show mambassa, several quarantuna,
  quarantuna forget, mambassa forget, declare forget quarantuna, declare forget mambassa
O5: out, win, chip gone, last chip, chip not, out back, chip lose all, rejoin, out rejoin,
  last chip pay, last chip end, chip gone end
O6: everyone out, together out, everyone chip gone, together gone, last several tie, several out,
  last chip tie, several last chip, last several gone, everyone lose, everyone tie
O7: next dealer, who dealer, lose dealer, several lose dealer, dealer out, dealer tie,
  dealer after, dealer mambassa, dealer quarantuna, lose out dealer, lose out dealer who, shuffle,
  shuffle next, dealer change, dealer every, dealer every change, dealer same next,
  dealer same lose
X1: misdeal, wrongsize, dealt mistake, hand wrongsize, dealt wrongsize, dealt show, dealt look,
  dealt look mistake
X2: draw forget, discard forget, draw not after, stock forget, draw mistake, draw forget mistake
X3: outofturn, several together, turn mistake, direction mistake, outofturn swap, outofturn draw,
  swap back, swap mistake
X4: declare mistake, declare mistake quarantuna, declare mistake mambassa, quarantuna mistake,
  mambassa mistake, declare different, declare not quarantuna, declare mistake forget,
  declare mistake mambassa not
pack: pack, removed pack, substitute, substitute chip, substitute pack
monte: monte
players: players several, players removed, players removed howmany
draw: draw must, draw not, draw must role, draw pass, break role must
when: challenge points, challenge total, tip, tip challenge
total: total beat role, points beat role, norole beat, total sequence, total tris
a23: a23, a23 sequence
pass: pass, pass turn, swap not, keep hand, swap must, swap not hand, swap draw not
tie: tie, tie pay, tie lose, several lose, several lose pay, several total, tie who pay,
  same points
challenger: challenge lose, challenge pay, challenge win, challenge take, challenge pay again,
  challenge tie, challenge win take
stock: stock gone, stock wrongsize
pair: pair, pair role, pair points
ranking: role beat, tris sequence, tris sequence beat, quads sequence, quads beat sequence, role,
  long tris, role direction, role points, role lose
early: challenge first, challenge first turn, challenge must points
both: swap challenge, swap after challenge, draw challenge, same turn challenge,
  swap challenge several, swap after challenge same, swap then challenge
presets: preset, preset different
cards: size, size howmany, size hand, size take, size dealt, size first, dealt howmany,
  hand howmany, dealt howmany every, size howmany take, size howmany dealt
chips: chip howmany, chip first, chip first howmany, chip dealt, chip howmany every,
  chip howmany dealt, chip howmany take first
suits: role suit, role same suit, same suit must, same suit must three, suit must, tris suit,
  tris same suit, sequence same suit must, sequence different suit
late: late, late chip, late chip howmany, late players, late first
leave: leave, leave chip, leave must
length: duration, duration take, duration end
aim: aim, win aim
setup: setup, setup first
ending: round end
"""


def _table(text: str) -> dict[str, str]:
    return dict(line.split(": ") for line in text.replace("\n  ", " ").strip().splitlines())


MEANINGS = _table(_MEANINGS)
CUES = _table(_CUES)
