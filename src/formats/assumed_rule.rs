//! The one rule that is assumed for all the games of a file that state none.

use super::sgf::read::Fit;
use crate::rules::Rule;

/// In order of preference.
const RULES: [Rule; 5] =
    [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroExact];

/// `usual`, unless some of the `doubtful` games do not fit it. Then it is the rule under which most
/// of those are legal, and end as recorded. `fit` is `None` for a game that states its rule.
pub fn choose(
    usual: Rule,
    games: usize,
    doubtful: impl Iterator<Item = usize>,
    fit: impl Fn(usize, Rule) -> Option<Fit>,
) -> Rule {
    let is_misfit = |game, rule| fit(game, rule).is_some_and(|fit| fit < Fit::Possible);
    let misfits: Vec<usize> = doubtful.filter(|&game| is_misfit(game, usual)).collect();
    let mut ranking: Vec<Rule> = [usual].into_iter().chain(RULES).collect();
    ranking.sort_by_cached_key(|&rule| {
        let fits = misfits.iter().filter_map(|&game| fit(game, rule));
        std::cmp::Reverse(fits.fold((0, 0), |(legal, sum), fit| {
            (legal + usize::from(fit > Fit::Illegal), sum + fit as usize)
        }))
    });
    // Only Renju can end a game sooner, so only it can spoil as many games as it explains.
    let spoils = |rule| {
        let mut spoiled = (0..games).filter(|&game| is_misfit(game, rule));
        rule == Rule::Renju && rule != usual && spoiled.nth(misfits.len().max(1) - 1).is_some()
    };
    ranking.into_iter().find(|&rule| !spoils(rule)).unwrap_or(usual)
}
