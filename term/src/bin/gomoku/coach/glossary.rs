//! What the words of hints and reviews mean.

use crate::language::Language;

/// A term and its meaning, in English and then in Chinese.
type Entry = [&'static str; 4];

/// Each fits the smallest window.
#[rustfmt::skip]
pub(crate) const PAGES: [&[Entry]; 3] = [
    &[
        ["five", "Five stones in an unbroken line. It wins.",
            "五连", "五颗棋子连成一线，即获胜。"],
        ["four", "One stone short of five, so it must be blocked.",
            "冲四", "再下一子就成五，对方必须挡。"],
        ["open four", "It threatens five at two points, and so wins.",
            "活四", "有两个成五点，对方挡不住。"],
        ["open three", "One stone short of an open four.",
            "活三", "再下一子就成活四。"],
        ["four-three", "A four and an open three, made by one move.",
            "四三", "一手棋同时做出冲四和活三。"],
        ["double three", "Two open threes, made by one move.",
            "双活三", "一手棋同时做出两个活三，也叫三三。"],
        ["quiet move", "It makes no four and no open three.",
            "静着", "既不冲四也不做活三的一手。"],
        ["foul", "In renju, a move that is forbidden to Black: a double three, two fours at once, or six in a row.",
            "禁手", "连珠里黑方不能下的点：三三、四四、长连（六子或更多）。"],
    ],
    &[
        ["forced win", "A win against every defence. A win in 3 takes three of the winner's moves, with the five.",
            "必胜", "无论对方怎么防都能赢。「3 步」只数胜方的着法，包括成五的一手。"],
        ["VCF", "A forced win in which each move is a four.",
            "VCF", "连续冲四取胜。"],
        ["VCT", "A forced win by fours and open threes.",
            "VCT", "用连续的活三和冲四取胜。"],
        ["solver", "The part of the computer that proves forced wins.",
            "证明", "电脑试遍了所有防守，结论是确定的。"],
        ["losing move", "The move after which the loser never recovered.",
            "败着", "下了这一手之后，输的一方再也没能挽回。"],
        ["holds", "After the move, the solver finds that no fours and threes win for the opponent.",
            "守住", "这一手之后，对方靠冲四和活三赢不了。"],
        ["best try", "The computer's choice where it cannot tell whether any move holds.",
            "值得一试", "电脑推荐这一手，但无法确定它能守住。"],
    ],
    &[
        ["chance", "The computer's estimate of the result. A draw counts half. Only 0% and 100% are proved.",
            "胜率", "电脑对结果的估计，和棋算一半。只有 0% 和 100% 是确定的。"],
        ["inaccuracy", "?! The move loses 5 points of its side's chance.",
            "缓手", "?! 胜率下降 5 个百分点。"],
        ["mistake", "? It loses 10 points.",
            "失误", "? 胜率下降 10 个百分点。"],
        ["blunder", "?? It loses 15 points, or allows a forced win.",
            "恶手", "?? 胜率下降 15 个百分点，或让对方必胜。"],
        ["missed win", "?? There was a forced win, and the move let it go.",
            "漏胜", "?? 本来已经必胜，这一手却放过了。"],
        ["accuracy", "How little of its chance a side gave away. 100% is a game with no loss at all.",
            "准确率", "衡量一方的着法损失了多少胜率；毫无损失是 100%。"],
    ],
];

/// Each term of a page, with its meaning.
pub(crate) fn page(
    index: usize,
    language: Language,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    PAGES[index].iter().map(move |&[term, meaning, chinese_term, chinese_meaning]| {
        language.pick((term, meaning), (chinese_term, chinese_meaning))
    })
}

pub(crate) fn terms(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    (0..PAGES.len()).flat_map(move |index| page(index, language))
}
