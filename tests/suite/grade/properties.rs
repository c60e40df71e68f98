//! What holds of grading in random tournaments, by the word of the literal engine.

use rayon::prelude::*;
use serde_json::{Value, json};
use swisstrace::{Grade, Score, Tournament, grade};

use crate::engine::literal::{Bracket, Field, Id, Kind, Sheet, Solution, without};
use crate::engine::random::{Dice, RandomTournament, seeds};
use crate::engine::{json, literally};

struct Case {
    tournament: Tournament,
    solution: Solution,
    dice: Dice,
    name: String,
}

/// Runs a check on each round of some random tournaments, and adds up what it returns.
fn in_random_rounds(count: u64, check: impl Fn(&mut Case) -> usize + Sync) -> usize {
    let in_tournament = |seed| {
        let random = RandomTournament::new(seed);
        let in_round = |round| {
            let tournament = Tournament::parse(random.trf_before(round)).unwrap();
            let solution = literally(&tournament.position(tournament.next_round()).unwrap())?;
            let mut case = Case {
                tournament,
                solution,
                dice: Dice::new(seed * 100 + u64::from(round)),
                name: format!("seed {seed}, round {round}"),
            };
            (case.solution.games.len() > 1).then(|| check(&mut case))
        };
        (1..=random.rounds.len() as u8)
            .filter_map(in_round)
            .sum::<usize>()
    };
    seeds(count).into_par_iter().map(in_tournament).sum()
}

impl Case {
    fn grade(&self, sheet: &Sheet) -> Grade {
        let boards = sheet.boards.iter().map(|[w, b]| format!("{w}-{b}"));
        let entries: Vec<_> = boards
            .chain(sheet.bye.map(|p| format!("{p} bye")))
            .collect();
        let graded = grade(&self.tournament, json!({ "pairings": entries }).to_string()).unwrap();
        let lost: Score = graded.findings.iter().map(|found| found.marks_lost).sum();
        assert_eq!(graded.marks + lost, graded.out_of, "{}: {sheet}", self.name);
        let free = graded.findings.iter().filter(|f| f.follow_on || f.remark);
        assert_eq!(free.map(|f| f.marks_lost).sum::<Score>(), Score::ZERO);
        graded
    }

    /// These pairs with the colours and the order that the rules give them.
    fn sheet(&self, pairs: &[[Id; 2]]) -> Sheet {
        let field = &self.solution.field;
        let ranked = |pair: &[Id; 2]| <[Id; 2]>::try_from(field.ranked(pair.to_vec())).unwrap();
        let mut games: Vec<_> = pairs.iter().map(|p| field.colours(ranked(p))).collect();
        games.sort_by_key(|game| field.board_key(game));
        Sheet {
            boards: games.iter().map(|game| [game.white, game.black]).collect(),
            bye: without(&field.players(), pairs.as_flattened()).pop(),
        }
    }

    /// The right pairing with two players changing places, or else any pairing at all.
    fn wrong_sheet(&mut self) -> Sheet {
        let players = self.solution.field.players();
        if self.dice.percent(30) {
            return self.dice.sheet(&players);
        }
        let (a, b) = (self.dice.pick(&players), self.dice.pick(&players));
        let swapped = |p| {
            [(a, b), (b, a)]
                .iter()
                .find(|s| s.0 == p)
                .map_or(p, |s| s.1)
        };
        let mut sheet = self.solution.sheet();
        sheet
            .boards
            .iter_mut()
            .for_each(|board| *board = board.map(swapped));
        sheet.bye = sheet.bye.map(swapped);
        match self.dice.percent(70) {
            true => self.sheet(&sheet.boards),
            false => sheet,
        }
    }

    /// The round with one wrong pair forced in a bracket, and everything else done by the rules.
    fn after_slip(&self, place: usize, pair: [Id; 2]) -> Option<Sheet> {
        let (field, bracket) = (&self.solution.field, &self.solution.brackets[place]);
        let is_slip = field.may_meet(pair[0], pair[1]) && !bracket.accepted().has(pair);
        if !is_slip || bracket.kind == Kind::Penultimate {
            return None;
        }
        let candidate = *bracket.all_best(|candidate| candidate.has(pair)).first()?;
        let above = self.solution.brackets[..place]
            .iter()
            .map(Bracket::accepted);
        let mut pairs: Vec<_> = above
            .chain([candidate])
            .flat_map(|c| c.pairs.clone())
            .collect();

        // The downfloaters may not meet each other, so they fall into the next scoregroup.
        let (mut rest, left) = (field.facts.clone(), bracket.left_by(candidate));
        rest.players
            .iter_mut()
            .for_each(|p| p.present = left.contains(&p.player));
        rest.prohibited.push(candidate.downfloaters.clone());
        if bracket.lower.is_empty() {
            return bracket.completes(candidate).then(|| self.sheet(&pairs));
        }
        let below = Solution::of(Field::new(rest, None))?;
        pairs.extend(below.games.iter().map(|game| [game.white, game.black]));
        Some(self.sheet(&pairs))
    }
}

fn mistakes(graded: &Grade) -> usize {
    graded
        .findings
        .iter()
        .filter(|f| !f.follow_on && !f.remark)
        .count()
}

#[test]
fn no_other_pairing_has_full_marks_and_the_root_cause_is_the_literal_one() {
    let tried = in_random_rounds(40, |case| {
        let mut wrong = 0;
        for _ in 0..4 {
            let sheet = case.wrong_sheet();
            let (graded, verdict) = (case.grade(&sheet), case.solution.verdict(&sheet));
            let context = format!("{}: {sheet}\n{graded:#?}", case.name);
            let Some(verdict) = verdict.filter(|verdict| verdict.kind != "board_order") else {
                assert!(graded.correct && graded.marks == graded.out_of, "{context}");
                continue;
            };
            wrong += 1;
            assert!(!graded.correct && graded.marks < graded.out_of, "{context}");
            let root = &graded.findings[0];
            assert!(!root.follow_on, "{context}");
            assert_eq!(
                (json(&root.kind), root.rule),
                (verdict.kind.into(), Some(verdict.rule)),
                "{context}"
            );
            let illegal = graded
                .findings
                .iter()
                .filter(|f| json(&f.kind) == "illegal");
            let breaches = case.solution.breaches(&sheet);
            assert_eq!(
                illegal.clone().count() > 0,
                !breaches.is_empty(),
                "{context}"
            );
            assert!(
                illegal
                    .into_iter()
                    .all(|f| breaches.contains(&f.rule.unwrap())),
                "{context}"
            );
        }
        wrong
    });
    assert!(tried > 300, "{tried}");
}

#[test]
fn one_slip_and_then_correct_work_is_one_mistake() {
    let tried = in_random_rounds(40, |case| {
        let mut slips = 0;
        for place in 0..case.solution.brackets.len() {
            let members = case.solution.brackets[place].members();
            let pair = [case.dice.pick(&members), case.dice.pick(&members)];
            let slipped = (pair[0] != pair[1]).then(|| case.after_slip(place, pair));
            let Some(mut sheet) = slipped.flatten() else {
                continue;
            };
            slips += 1;
            let graded = case.grade(&sheet);
            assert_eq!(
                mistakes(&graded),
                1,
                "{}: {pair:?} in {sheet}\n{graded:#?}",
                case.name
            );

            sheet.boards.last_mut().unwrap().reverse();
            let careless = case.grade(&sheet);
            assert_eq!(mistakes(&careless), 2, "{}: {sheet}", case.name);
            // A board that is lost already has no marks left for its colours.
            let is_lost = graded.findings[0]
                .players
                .contains(&swisstrace::PlayerId(sheet.boards.last().unwrap()[0]));
            let is_spent = is_lost || graded.marks == Score::ZERO;
            assert!(
                careless.marks < graded.marks || is_spent,
                "{}: {sheet}",
                case.name
            );
        }
        slips
    });
    assert!(tried > 100, "{tried}");
}

#[test]
fn a_part_of_a_pairing_is_graded_and_a_part_of_the_right_one_only_lacks_players() {
    in_random_rounds(25, |case| {
        let mut right = case.solution.sheet();
        right.boards.remove(case.dice.below(right.boards.len()));
        let graded = case.grade(&right);
        let kinds: Vec<Value> = graded.findings.iter().map(|f| json(&f.kind)).collect();
        assert_eq!(kinds, ["malformed"], "{}: {right}", case.name);

        let mut wrong = case.wrong_sheet();
        wrong
            .boards
            .truncate(1 + case.dice.below(wrong.boards.len() - 1));
        wrong.bye = None;
        let graded = case.grade(&wrong);
        let rest = without(&case.solution.field.players(), wrong.boards.as_flattened());
        let is_stuck = !case.solution.field.can_complete(&rest);
        let has = |kind| graded.findings.iter().any(|f| json(&f.kind) == kind);
        assert!(has("malformed") && graded.marks < graded.out_of);
        assert!(
            !is_stuck || has("incomplete") || has("illegal"),
            "{}: {wrong}",
            case.name
        );
        1
    });
}

/// All that a trace says, as a student's working.
fn working_of(trace: &Value) -> Value {
    let (mut cards, mut colours) = (json!({}), json!({}));
    let (mut notes, mut pairings) = (Vec::<Value>::new(), Vec::new());
    let pair = |a: &Value, b: &Value| format!("{a}-{b}");
    let or_none = |value: &Value| value.as_str().unwrap_or("none").to_owned();
    for event in trace["events"].as_array().unwrap() {
        let (player, choice) = (event["players"][0].to_string(), &event["choice"]);
        let note = notes.last_mut();
        match event["event"].as_str().unwrap() {
            "preference" => {
                cards[player] = json!({
                    "score": event["score"],
                    "difference": event["difference"],
                    "prefers": or_none(&event["preference"]["colour"]),
                    "strength": or_none(&event["preference"]["strength"]),
                    "float": "none",
                });
            }
            "floats" => {
                cards[&player]["float"] = or_none(&event["last_round"]).into();
                cards[&player]["earlier_float"] = or_none(&event["two_rounds_ago"]).into();
            }
            "bracket" => notes.push(json!({ "bracket": event["players"] })),
            "subgroups" => {
                let note = note.unwrap();
                (note["s1"], note["s2"]) = (event["s1"].clone(), event["s2"].clone());
                if event["stage"] == "moved_down" {
                    note["limbo"] = event["limbo"].clone();
                }
            }
            "rejected" if choice["kind"] == "pair" => {
                let rejected = pair(&choice["player"], &choice["opponent"]);
                note.unwrap()["rejected"][rejected] = event["article"].clone();
            }
            "accepted" => {
                let (note, candidate) = (note.unwrap(), &event["candidate"]);
                let pairs = candidate["pairs"].as_array().unwrap().iter();
                note["pairs"] = pairs.map(|both| pair(&both[0], &both[1])).collect();
                note["downfloaters"] = candidate["downfloaters"].clone();
            }
            "colours" => colours[pair(&event["white"], &event["black"])] = event["article"].clone(),
            "board" => pairings.push(pair(&event["white"], &event["black"])),
            "bye" => pairings.push(format!("{player} bye")),
            _ => {}
        }
    }
    json!({ "cards": cards, "working": notes, "colours": colours, "pairings": pairings })
}

#[test]
fn the_engines_own_answer_and_working_have_full_marks_and_a_false_article_does_not() {
    let falsified = in_random_rounds(40, |case| {
        let position = case.tournament.position(case.tournament.next_round());
        let mut working = working_of(&json(&swisstrace::trace(&position.unwrap()).unwrap()));
        let graded = grade(&case.tournament, working.to_string()).unwrap();
        assert_eq!(graded.findings, [], "{}: {working}", case.name);
        assert_eq!(graded.marks, graded.out_of);

        let notes = working["working"].as_array_mut().unwrap().iter_mut();
        let mut rejected = notes.filter_map(|note| note.get_mut("rejected")?.as_object_mut());
        let Some(article) = rejected.next().and_then(|all| all.values_mut().next()) else {
            return 0;
        };
        *article = "E.5".into();
        let graded = grade(&case.tournament, working.to_string()).unwrap();
        assert_eq!(mistakes(&graded), 1, "{}: {working}", case.name);
        1
    });
    assert!(falsified > 100, "{falsified}");
}
