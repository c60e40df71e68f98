//! `practice --guided`, with the literal engine as the student.

use rayon::prelude::*;
use swisstrace::{Rule, Tournament};

use super::{Student, assert_says, unwrapped};
use crate::common::{example, snapshot};
use crate::engine::literal::{Bracket, Id, Sheet, Solution, exchanges, without};
use crate::engine::literally;
use crate::engine::random::{RandomTournament, seeds};

fn numbers(text: &str) -> Vec<Id> {
    let words = text.split(|c: char| !c.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

fn between<'t>(text: &'t str, start: &str, end: &str) -> Option<&'t str> {
    Some(text.rsplit_once(start)?.1.split_once(end)?.0)
}

fn typed(players: &[Id]) -> String {
    let words = Vec::from_iter(players.iter().map(Id::to_string));
    if words.is_empty() {
        "none".into()
    } else {
        words.join(" ")
    }
}

/// What the literal engine answers to one step.
struct Step {
    right: String,
    /// Wrong replies, each with words that its reason must have.
    wrong: Vec<(String, String)>,
}

/// Follows the questions through a round.
struct Arbiter<'s> {
    solution: &'s Solution,
    bracket: &'s Bracket,
}

impl Arbiter<'_> {
    fn article(&self, rule: Rule) -> &'static str {
        self.solution.field.article(rule)
    }

    /// The MDPs who are paired; the remainder; and the size of its S1.
    fn parts(&self) -> (Vec<Id>, Vec<Id>, usize) {
        let accepted = self.bracket.accepted();
        let (upper, lower) = accepted.pairs.split_at(self.bracket.m1(accepted));
        let remainder = without(&self.bracket.residents, upper.as_flattened());
        (
            upper.iter().map(|pair| pair[0]).collect(),
            remainder,
            lower.len(),
        )
    }

    /// `said` is all that was printed since the step before, and `before` all of this bracket.
    fn step(&self, said: &str, before: &str) -> Option<Step> {
        let (field, bracket) = (&self.solution.field, self.bracket);
        let (accepted, (paired, remainder, size)) = (bracket.accepted(), self.parts());
        let (s1, s2) = match bracket.moved_down.is_empty() || before.contains("The remainder is") {
            true => remainder.split_at(size),
            false => (&paired[..], &bracket.residents[..]),
        };
        let (mut wrong, question) = (Vec::new(), |words: &str| said.contains(words));
        let right = if question("Who is in this bracket?") {
            let [last, lower] =
                [&bracket.residents, &bracket.lower].map(|own| *own.last().unwrap());
            let told = |player| format!("{player} has a score of {}", field.score(player));
            wrong.push((typed(&without(&bracket.members(), &[last])), told(last)));
            wrong.push((
                typed(&[bracket.members(), vec![lower]].concat()),
                told(lower),
            ));
            typed(&bracket.members())
        } else if question("S1?") {
            if let Some(&player) = without(&bracket.moved_down, &paired)
                .first()
                .filter(|_| s2 == bracket.residents)
            {
                wrong.extend(
                    (!question("remainder's"))
                        .then(|| (typed(&[player]), format!("Not {{{player},{}}}", s2[0]))),
                );
            }
            typed(s1)
        } else if question("Who is in S2?") {
            wrong.push((typed(&[s1, s2].concat()), format!("{} is in S1", s1[0])));
            typed(s2)
        } else if question("Who is in the Limbo?") {
            typed(&without(&bracket.moved_down, &paired))
        } else if question("just as they stand") {
            Vec::from_iter(s1.iter().zip(s2).map(|(a, b)| format!("{b}-{a}"))).join(" ")
        } else if question("What rules it out?") {
            return Some(self.fault(between(said, "The candidate is ", "What")?));
        } else if question("What does it take") {
            let is_exchanged = accepted.pairs[paired.len()..]
                .iter()
                .any(|pair| !s1.contains(&pair[0]));
            let (right, other) = if is_exchanged { ("2", "1") } else { ("1", "2") };
            wrong.push((
                other.into(),
                self.article(Rule::HomogeneousAlterations).into(),
            ));
            right.into()
        } else if question("Which players change places") {
            let all = exchanges(&remainder, size);
            let leaders = Vec::from_iter(accepted.pairs[paired.len()..].iter().map(|pair| pair[0]));
            let place = all.iter().position(|own| own.s1 == leaders)?;
            let moving = |at: usize| {
                Some(typed(
                    &[&all.get(at)?.leaving[..], &all[at].entering].concat(),
                ))
            };
            wrong.extend(
                moving(place - 1)
                    .filter(|_| (2..24).contains(&place))
                    .map(|own| (own, "is tried earlier".into())),
            );
            wrong.extend(
                moving(place + 1)
                    .filter(|_| place < 24)
                    .map(|own| (own, "is never reached".into())),
            );
            moving(place)?
        } else if let Some(player) = between(said, "Whom does ", " meet?") {
            let [player, opponent] = *accepted
                .pairs
                .iter()
                .find(|pair| [pair[0]] == numbers(player)[..])?;
            for other in without(&numbers(said.rsplit_once("Type ")?.1), &[opponent]) {
                wrong.push((
                    other.to_string(),
                    self.against([player, other])
                        .map_or(format!("Not {{{player},{other}}}"), |own| {
                            format!("({})", self.article(own))
                        }),
                ));
            }
            opponent.to_string()
        } else if let Some(pair) = between(said, "Which criterion rules out {", "}") {
            let pair: [Id; 2] = numbers(pair).try_into().ok()?;
            let above = Vec::from_iter(accepted.pairs.iter().take_while(|own| own[0] != pair[0]));
            let best =
                bracket.all_best(|own| own.has(pair) && above.iter().all(|&&kept| own.has(kept)));
            self.article(self.against(pair).or_else(|| bracket.loses_on(best[0]))?)
                .into()
        } else if question("Who is left over") {
            let [player, opponent] = accepted.pairs[0];
            wrong.push((
                player.to_string(),
                format!("paired here, in {{{player},{opponent}}}"),
            ));
            typed(&accepted.downfloaters)
        } else if question("Can the rest of the round") {
            (if bracket.completes(accepted) {
                "1"
            } else {
                "2"
            })
            .into()
        } else if let Some(pair) = between(said, "Who has White in {", "}") {
            let game = field.colours(numbers(pair).try_into().ok()?);
            wrong.push((
                game.black.to_string(),
                format!("({})", self.article(game.rule)),
            ));
            game.white.to_string()
        } else {
            let pair = between(said, "decides the colours of ", "?")?;
            self.article(field.colours(numbers(pair).try_into().ok()?).rule)
                .into()
        };
        Some(Step { right, wrong })
    }

    fn against(&self, [a, b]: [Id; 2]) -> Option<Rule> {
        self.solution.field.bars(a, b).first().copied()
    }

    /// Every quality criterion that does not decide is tried, and must be refused in true words.
    fn fault(&self, candidate: &str) -> Step {
        let pairs = numbers(candidate.split(" with ").next().unwrap());
        let boards = pairs.as_chunks().0.to_vec();
        let (bracket, bar) = (
            self.bracket,
            boards.iter().find_map(|&pair| self.against(pair)),
        );
        let candidate = bracket.part_of(&Sheet { boards, bye: None });
        let first = bar.or_else(|| bracket.loses_on(&candidate));
        let is_compared = first.is_some_and(|first| bracket.quality().any(|own| own == first));
        let reason = |rule: Rule| {
            let [own, best] =
                [&candidate, bracket.accepted()].map(|one| bracket.measure(rule, one));
            match (first, &best.players[..]) {
                (None, [only]) if rule > Rule::ByeUnplayedGames => format!("does count {only}."),
                (None, _) => format!("No legal candidate does better on {} (", self.article(rule)),
                _ if is_compared && own.value > best.value => {
                    format!("worse on {} (", self.article(rule))
                }
                _ => format!("What decides here is not {} (", self.article(rule)),
            }
        };
        let tried = [
            Rule::MostPairs,
            Rule::DeniedPreference,
            Rule::DeniedStrongPreference,
            Rule::RepeatedDownfloat,
        ];
        let others = tried
            .into_iter()
            .filter(|&rule| Some(rule) != first && bar.is_none());
        Step {
            right: first.map_or("none", |rule| self.article(rule)).into(),
            wrong: others
                .map(|rule| (self.article(rule).into(), reason(rule)))
                .collect(),
        }
    }
}

/// What is printed before the first line that is typed, and after each.
fn dialogue(file: &str, lines: &[String]) -> Vec<String> {
    let lines = Vec::from_iter(lines.iter().map(String::as_str));
    let printed = Student::new().practise(&["--guided", file], &lines);
    printed.split("\n> ").map(unwrapped).collect()
}

/// Returns how many wrong replies were refused.
fn take_round(trf: &str, solution: &Solution) -> usize {
    let student = Student::new();
    let file = student.0.write("event.trf", trf);
    let shown = dialogue(&file, &vec!["hint".to_owned(); 200]);
    let (mut lines, mut expected) = (Vec::new(), Vec::new());
    let (mut arbiter, mut before) = (
        Arbiter {
            solution,
            bracket: &solution.brackets[0],
        },
        String::new(),
    );
    for said in shown
        .iter()
        .take_while(|said| !said.contains("That was the last step"))
    {
        let latest = said
            .rsplit_once("Bracket ")
            .filter(|own| own.1.starts_with(char::is_numeric));
        let is_again = said.contains("again, as the Penultimate");
        if let Some((_, rest)) = latest {
            let bracket = &solution.brackets[usize::from(numbers(rest)[0]) - 1];
            let dropped = solution
                .abandoned
                .as_ref()
                .filter(|own| own.members() == bracket.members() && !is_again);
            (arbiter.bracket, before) = (dropped.unwrap_or(bracket), rest.to_owned());
        } else {
            before += said;
        }
        let step = match said.contains("Fill in the card") {
            true => Step {
                right: "hint".into(),
                wrong: Vec::new(),
            },
            false => arbiter
                .step(said, &before)
                .unwrap_or_else(|| panic!("{said}\n{trf}")),
        };
        for (line, words) in step.wrong {
            lines.push(line);
            expected.push(["✗ Not yet.".to_owned(), words]);
        }
        expected.push([
            if step.right == "hint" {
                "The answer is"
            } else {
                "✓ Right."
            }
            .to_owned(),
            String::new(),
        ]);
        lines.push(step.right);
    }
    let replies = dialogue(&file, &lines);
    for (at, words) in expected.iter().enumerate() {
        let (asked, reply) = (&replies[at], &replies[at + 1]);
        assert!(
            words.iter().all(|own| reply.contains(own)),
            "{words:?}\n{asked}\n> {reply}\n{trf}"
        );
    }
    let marks = numbers(between(replies.last().unwrap(), "that earns ", " marks").unwrap());
    assert_eq!(marks[..marks.len() / 2], marks[marks.len() / 2..], "{trf}");
    expected.iter().filter(|words| !words[1].is_empty()).count()
}

#[test]
fn the_literal_engine_s_steps_earn_full_marks_and_other_steps_are_refused_truly() {
    let in_last_round = |seed| {
        let random = RandomTournament::new(seed);
        let trf = random.trf_before(random.rounds.len() as u8);
        let tournament = Tournament::parse(&trf).ok()?;
        let solution = literally(&tournament.position(tournament.next_round()).ok()?)?;
        Some(take_round(&trf, &solution))
    };
    let refused: usize = seeds(16).into_par_iter().filter_map(in_last_round).sum();
    assert!(refused > 200, "{refused}");
}

const FIRST_ROUND: [&str; 9] = [
    "1 2 3 4",
    "5 6 7 8",
    "1-5 2-6 3-7 4-8",
    "none",
    "1",
    "5.2.5",
    "6",
    "3",
    "8",
];

#[test]
fn a_guided_exercise_reads_as_a_dialogue() {
    let lines = ["1 2 3 4", "9", "1 2 3", "alone", "guide", "hint"];
    let lines = [
        &lines[..],
        &[
            "4 5 6 7",
            "1-4 2-5 3-6",
            "C1",
            "none",
            "7",
            "4",
            "1",
            "5.2.5",
            "5",
            "3",
        ],
    ]
    .concat();
    let file = example("seven-players.yaml");
    let args = ["--guided", &file, "--round", "1", "--rules", "2026"];
    snapshot("course-guided", &Student::new().practise(&args, &lines));
    let args = ["--guided", "limbo-2026", "--round", "4", "--lang", "fa"];
    snapshot(
        "course-guided-fa",
        &Student::new().practise(&args, &["راهنمایی"; 40]),
    );
}

#[test]
fn steps_that_were_right_in_two_exercises_are_asked_no_more_until_one_is_missed() {
    let student = Student::new();
    let asks_for_s1 = |args: &[&str]| {
        let asked = student.practise(&[&["--guided", "odd-field-2026"], args].concat(), &[]);
        asked.contains("Who is in S1?")
    };
    student.practise(&["--guided", "first-round-2026"], &FIRST_ROUND);
    assert_eq!(
        student.progress()["exercises"]["first-round"],
        serde_json::json!({"done": true, "skipped": false, "helped": true})
    );
    assert_eq!(student.progress()["mastery"], serde_json::json!({}));
    assert!(asks_for_s1(&[]));
    student.practise(&["--guided", "initial-colour-2026"], &["1 2 3", "4 5 6"]);
    assert!(!asks_for_s1(&[]) && asks_for_s1(&["--every-step"]));
    assert_says(
        &student.practise(&["--guided", "odd-field-2026"], &[]),
        "S1 is [1, 2, 3, 4]. S2 is [5, 6, 7, 8, 9].",
    );
    student.practise(
        &["--guided", "--every-step", "first-bye-2026"],
        &["1 2 3 4"],
    );
    assert!(asks_for_s1(&[]));
}
