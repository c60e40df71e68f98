//! The sentences that say what a choice leads to.

use swisstrace::{Colour, Rule};

use super::{Rejected, Seen, fill, lists, numbers};
use crate::engine::literal::{Bracket, Candidate, Id, Value, without};

/// The clauses that name those whom a criterion counts, with the criteria that each may be about.
const COUNTED: [(&str, &[Rule]); 12] = [
    ("# misses the preferred colour", &[Rule::DeniedPreference]),
    ("# miss the preferred colour", &[Rule::DeniedPreference]),
    ("# misses a strongly", &[Rule::DeniedStrongPreference]),
    ("# miss a strongly", &[Rule::DeniedStrongPreference]),
    (
        "takes # beyond a colour difference",
        &[Rule::TopscorerColourDifference],
    ),
    (
        "# gets one colour a third time",
        &[Rule::TopscorerColourRun],
    ),
    (
        "# floats down as in round #",
        &[Rule::RepeatedDownfloat, Rule::EarlierDownfloat],
    ),
    (
        "# float down as in round #",
        &[Rule::RepeatedDownfloat, Rule::EarlierDownfloat],
    ),
    (
        "# floats up as in round #",
        &[Rule::RepeatedUpfloat, Rule::EarlierUpfloat],
    ),
    (
        "# float up as in round #",
        &[Rule::RepeatedUpfloat, Rule::EarlierUpfloat],
    ),
    (
        "downfloat repeats for # with",
        &[Rule::RepeatedDownfloatGap, Rule::EarlierDownfloatGap],
    ),
    (
        "upfloat repeats for # with",
        &[Rule::RepeatedUpfloatGap, Rule::EarlierUpfloatGap],
    ),
];

/// A list of scores as the text has it.
fn listed(value: Value) -> String {
    let Value::Scores(scores) = value else {
        panic!("{value:?} is no list");
    };
    let scores = Vec::from_iter(scores.iter().map(ToString::to_string));
    match scores.is_empty() {
        true => "none".to_owned(),
        false => format!("[{}]", scores.join(", ")),
    }
}

impl Rejected<'_> {
    pub fn check_consequences(&self, line: &str, seen: &mut Seen) {
        let rest = lists(line, "The rest would be #.", seen);
        let has_rest = |best: &&Candidate| {
            let mut rest = rest.iter().flat_map(|holes| holes[0].as_chunks().0);
            rest.all(|&pair| best.has(pair))
        };
        let mut bests = self.bests.iter().filter(has_rest);
        assert!(
            rest.is_none() && self.bests.is_empty()
                || bests.any(|best| self.fits(line, best, seen))
        );
        self.check_stranded(line, seen);
    }

    /// Whether all that the line says of the best candidate is true of this one.
    fn fits(&self, line: &str, best: &Candidate, seen: &mut Seen) -> bool {
        let (bracket, field) = (self.bracket, &self.bracket.field);
        let (accepted, rule) = (bracket.accepted(), bracket.loses_on(best).unwrap());
        if !bracket.criteria.contains(&rule) {
            seen.extend(
                line.contains("is as good, but comes later")
                    .then_some("later"),
            );
            return !line.contains("loses on");
        }
        let [own, other] = [best, accepted].map(|both| bracket.measure(rule, both));
        let mut claims = vec![!line.contains("is as good")];
        let (line, besides) = line.split_once(" Besides, ").unwrap_or((line, ""));
        for clause in besides
            .split_inclusive(')')
            .filter(|own| own.contains(" as in round "))
        {
            let cites = |&&own: &&Rule| clause.ends_with(&format!("({})", field.article(own)));
            let rule = *bracket.criteria.iter().find(cites).unwrap();
            let (players, _) = clause.split_once(" float").unwrap();
            claims.push(field.ranked(numbers(players)) == bracket.measure(rule, best).players);
        }
        for (pattern, rules) in COUNTED {
            if let Some(holes) = lists(line, pattern, seen) {
                let back = rules.iter().position(|&one| one == rule);
                let round = back.map(|back| Id::from(field.facts.round) - 1 - back as Id);
                let named = match line.contains("on top of the") {
                    true => [&holes[0][..], &other.players].concat(),
                    false => holes[0].clone(),
                };
                claims.extend([back.is_some(), field.ranked(named) == own.players]);
                claims.extend(holes.get(1).map(|hole| Some(hole[0]) == round));
            }
        }
        claims
            .extend(lists(line, "instead of only #", seen).map(|holes| holes[0] == other.players));
        if let Some((_, after)) = line.split_once("on top of the ") {
            let least = after.split(' ').next().unwrap().parse().unwrap_or(1);
            claims.push(other.players.len() == least);
            seen.insert("on top");
        }
        if line.contains("with score differences")
            || line.contains("PSD is")
            || line.contains("he PSD would be")
        {
            let [own, other] = [&own, &other].map(|measure| listed(measure.value.clone()));
            claims.push(line.contains(&format!("{own} instead of {other}")));
            seen.insert("lists");
        }
        if let Some((_, after)) = line.split_once("Both want ") {
            let colour = if after.starts_with("White") {
                Colour::White
            } else {
                Colour::Black
            };
            let wants = |&id: &Id| field.card(id).preference.unwrap().colour == colour;
            claims.push(self.fixed.last().unwrap().iter().all(wants));
            claims.push(
                match lists(
                    line,
                    "at best # players miss their colour, instead of #",
                    seen,
                ) {
                    Some(holes) => holes.concat() == [&own, &other].map(|m| m.players.len() as Id),
                    None => other.players.is_empty(),
                },
            );
            seen.insert("both want");
        }
        let higher = [
            "# is left over in place of #,",
            "# has no opponent left here, and is left over in place of #,",
        ];
        let instead = [
            "# is left over instead, on a higher",
            "# has no opponent left here, and is left over instead, on a higher",
        ];
        let mut patterns = higher.iter().chain(&instead);
        if let Some(holes) = patterns.find_map(|pattern| lists(line, pattern, seen)) {
            let player = holes[0][0];
            let lower = holes
                .get(1)
                .map_or_else(|| self.fixed.last().unwrap()[0], |hole| hole[0]);
            claims.push(without(&best.downfloaters, &accepted.downfloaters).contains(&player));
            claims.push(without(&accepted.downfloaters, &best.downfloaters).contains(&lower));
            claims.push(field.score(player) > field.score(lower));
        }
        if let Some(holes) = lists(line, "makes fewer pairs, and leaves # over", seen) {
            claims.extend([rule == Rule::MostPairs, holes[0] == best.downfloaters]);
        }
        if let Some(holes) = lists(line, "Adding # would fail on ", seen) {
            let mut more = best.clone();
            more.pairs.push([holes[0][0], holes[0][1]]);
            more.downfloaters = without(&best.downfloaters, &holes[0]);
            claims.push(
                without(&holes[0], &best.downfloaters).is_empty() && !bracket.is_viable(&more),
            );
        }
        if let Some(holes) =
            fill(line, "the bye goes to #, with").zip(fill(line, "and not to #, with"))
        {
            claims.extend([
                numbers(holes.0[0]) == own.players,
                numbers(holes.1[0]) == other.players,
            ]);
            seen.insert("unplayed rounds");
        }
        if let Some(holes) =
            lists(line, "# goes down, and", seen).or_else(|| lists(line, "# go down, and", seen))
        {
            claims.extend([rule == Rule::LookAhead, holes[0] == best.downfloaters]);
            claims.push(rule == Rule::LookAhead && self.next_fits(line, best, seen));
        }
        claims.into_iter().all(|is_true| is_true)
    }

    fn next_fits(&self, line: &str, best: &Candidate, seen: &mut Seen) -> bool {
        let (bracket, field) = (self.bracket, &self.bracket.field);
        let [own, other] = [best, bracket.accepted()]
            .map(|both| Bracket::next(field, &both.downfloaters, &bracket.lower));
        let [left, fewest] = [&own, &other].map(|next| &next.accepted().downfloaters);
        if line.contains("More pairs there would fail") {
            seen.insert("held back");
            assert!(!own.candidates(own.accepted().pairs.len() + 1).is_empty());
        }
        if let Some(holes) = lists(line, "the next bracket leaves # players unpaired", seen) {
            let fewest = ["none", "one"]
                .get(fewest.len())
                .map_or(fewest.len().to_string(), |word| word.to_string());
            return usize::from(holes[0][0]) == left.len()
                && line.contains(&format!("unpaired instead of {fewest}"));
        }
        if line.contains("has to leave a higher score unpaired") {
            seen.insert("a higher score next");
            let scores = |players: &[Id]| Vec::from_iter(players.iter().map(|&id| field.score(id)));
            return left.len() == fewest.len() && scores(left) > scores(fewest);
        }
        seen.insert("the last bracket fails");
        line.contains("cannot be paired out")
            && own.lower.is_empty()
            && !own.is_viable(own.accepted())
    }

    /// These hold for every candidate with the choice, and not only for the best.
    fn check_stranded(&self, line: &str, seen: &mut Seen) {
        let (bracket, field) = (self.bracket, &self.bracket.field);
        let open = without(&bracket.members(), &self.fixed.concat());
        if let Some(holes) = lists(line, "Then # would have to meet again, or", seen) {
            assert_eq!(holes[0], open);
            assert!(field.card(open[0]).opponents.contains(&open[1]));
        }
        let stranded = [
            "Then # has no opponent left",
            "Then # have no opponent left",
        ];
        let stranded = stranded
            .iter()
            .find_map(|pattern| lists(line, pattern, seen));
        for player in stranded.unwrap_or_default().concat() {
            let others = match bracket.moved_down.contains(&player) {
                true => without(&open, &bracket.moved_down),
                false => without(&open, &[player]),
            };
            assert!(open.contains(&player) && others.iter().all(|&id| !field.may_meet(player, id)));
        }
    }
}
