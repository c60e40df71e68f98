//! The sentences that prove a dead end.

use super::{Rejected, Seen, fill, lists, numbers};
use crate::engine::literal::{Id, without};

/// A score as the text has it, at the start of `text`.
fn score_at(text: &str) -> &str {
    text.split([' ', ',']).next().unwrap()
}

impl Rejected<'_> {
    pub fn check_dead_end(&self, line: &str, seen: &mut Seen) {
        let (bracket, field) = (self.bracket, &self.bracket.field);
        let example = [
            "Take # with # left over, for example",
            "Take #, for example",
            "At best this gives #",
        ];
        let example = example.iter().find_map(|pattern| fill(line, pattern));
        let paired = example.map_or(self.fixed.concat(), |holes| numbers(holes[0]));
        let pool = [bracket.members(), bracket.lower.clone()].concat();
        let open = without(&pool, &paired);

        if let Some(holes) = lists(line, ". # would have to meet again.", seen) {
            assert_eq!(holes.concat(), open);
            assert!(field.card(open[0]).opponents.contains(&open[1]));
        }
        if let Some(holes) = lists(line, "# would have no opponent left", seen)
            .or_else(|| lists(line, "# are odd in number, and would have no other", seen))
        {
            self.check_places(line, &holes, &[], &open);
        }
        if let Some((claim, count)) = line.split_once(" would be left: ") {
            let (needy, places) = claim
                .rsplit_once("For ")
                .unwrap()
                .1
                .split_once(", only ")
                .unwrap();
            let mut parts = needy.split('[');
            let alone = numbers(parts.next().unwrap())
                .into_iter()
                .map(|id| vec![id]);
            let groups = Vec::from_iter(alone.chain(parts.map(numbers)));
            let opponents = numbers(places);
            let places = opponents.len() + usize::from(places.contains("the bye"));
            let counts = numbers(count.split_once(" place").unwrap().0);
            assert_eq!(usize::from(counts[0]), groups.len());
            assert_eq!(usize::from(*counts.get(1).unwrap_or(&1)), places);
            assert!(groups.len() > places);
            self.check_places(line, &groups, &opponents, &open);
            seen.insert("too few places");
        }
        let low = line
            .split_once("on a score as low as ")
            .map(|parts| score_at(parts.1));
        if let Some(holes) = lists(line, "nly # may have the bye", seen) {
            let lowest = field.bye_score(&field.players());
            assert!(low.is_none_or(|low| low == lowest.unwrap().to_string()));
            let mut takers = pool.clone();
            takers.retain(|&id| {
                field.may_have_bye(id) && (low.is_none() || Some(field.score(id)) <= lowest)
            });
            assert_eq!(holes[0], takers);
            assert!(open.len() % 2 == 1 && without(&takers, &paired).is_empty());
        }
        if let Some((_, after)) = line.split_once(" a score above ") {
            let lowest = field.bye_score(&field.players()).unwrap();
            assert_eq!(score_at(after), lowest.to_string());
            assert!(field.bye_score(&open).unwrap() > lowest);
            seen.insert("a higher bye");
        }
    }

    /// Each group is odd, and can turn only to the `opponents` or, if the line says so, the bye.
    fn check_places(&self, line: &str, groups: &[Vec<Id>], opponents: &[Id], open: &[Id]) {
        let field = &self.bracket.field;
        assert!(without(&[&groups.concat(), opponents].concat(), open).is_empty());
        let has_bye = line.contains("the bye would be left") || line.contains("That forces a bye");
        for group in groups {
            let outside = without(&without(open, group), opponents);
            assert_eq!(group.len() % 2, 1);
            for &player in group {
                assert!(outside.iter().all(|&other| !field.may_meet(player, other)));
                assert!(has_bye || open.len().is_multiple_of(2) || !field.may_have_bye(player));
            }
        }
    }
}
