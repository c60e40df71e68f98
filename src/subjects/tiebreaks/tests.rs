//! Seeded events: the trace, the model answers and the mistakes.

use std::sync::Arc;

use super::code::{Base, Code};
use super::exact::shown;
use super::generate::{Plan, generate};
use super::mistake::Mistake;
use super::questions::{KINDS, asking_for_order, asking_for_value, pose};
use super::solve::Reading;
use super::standings::{Choices, Standings};
use super::subject::Tiebreaks;
use crate::formats::{Options, load_results};
use crate::render::{Format, Language, render};
use crate::subject::{
    Dice, Judged, Marks, Record, Request, Rubric, Scheme, Search, Subject, Task, Value,
};
use crate::tournament::{Edition, System, TiebreakRules};

const FOR_ANY: &str =
    "WIN WON BPG BWG PS PS/C1 REP SB SB/C1 SB/C2 KS KS/L-1 ARO ARO/M1 TPR PTP APRO APPO";
const FOR_SWISS: &str = "BH BH/C1 BH/M2 BH/C1/P FB/C1 AOB AOB/F";

fn codes(list: &str) -> Vec<Code> {
    list.split(' ')
        .map(|text| Code::read(text).unwrap())
        .collect()
}

/// Swiss events and round robins with unplayed rounds, in both editions.
fn events(list: &str) -> impl Iterator<Item = Arc<Standings>> {
    (0..).filter_map(move |seed: u64| {
        let (system, players, rounds) = match seed % 4 {
            0 => (System::RoundRobin, 7, 7),
            1 => (System::Swiss, 9, 6),
            _ => (System::Swiss, 8, 5),
        };
        let rules = TiebreakRules::ALL[usize::from(!seed.is_multiple_of(3))];
        let plan = Plan {
            system,
            players,
            rounds,
            list: codes(list),
            rules,
            is_rated: true,
            has_unplayed: true,
            forfeits: 15,
        };
        Standings::new(
            &plan.play(&mut Dice::new(seed, "test"))?,
            Choices::default(),
        )
        .ok()
        .map(Arc::new)
    })
}

fn codes_of(standings: &Standings) -> Vec<Code> {
    let mut all = codes(FOR_ANY);
    all.extend(
        codes(FOR_SWISS)
            .into_iter()
            .filter(|_| standings.solver.table.is_swiss()),
    );
    all
}

fn marks(task: &dyn Task, reply: &Record) -> (Marks, Judged) {
    let mut judged = task.judge(reply, &[]).unwrap();
    (judged.settle(task.usual_marks(), Scheme::Fair), judged)
}

/// With only what a script is given, and arithmetic of its own.
#[cfg(feature = "cli")]
#[test]
fn the_events_add_up_to_each_value() {
    let hundredths =
        |value: &serde_json::Value| value.as_f64().map(|own| (own * 100.0).round() as i64);
    let mut checked = 0;
    for event in events("PTS").take(12) {
        let list = codes_of(&event);
        let solver = event.solver.read_as(Reading::Ours);
        let standings = Standings {
            ranking: solver.ranking(&list),
            solver,
            dropped: Vec::new(),
            struck_out: Vec::new(),
            cautions: Vec::new(),
            ..*event
        };
        let printed = super::json::fields(&standings, None);
        let (mut sum, mut count, mut dummy) = (0, 0, None);
        for event in super::json::events(&standings, None) {
            let (code, value) = (
                event["tiebreak"].as_str().unwrap_or_default(),
                hundredths(&event["value"]),
            );
            match event["event"].as_str().unwrap() {
                "dummy" => {
                    dummy = hundredths(&event["own_score"])
                        .min(hundredths(&event["cap"]).or(Some(i64::MAX)))
                }
                "term" => {
                    let opposing = hundredths(&event["opposing_score"]);
                    assert!(
                        dummy.take().is_none_or(|own| Some(own) == opposing),
                        "{event}"
                    );
                    if code.starts_with("SB") {
                        assert_eq!(
                            value.unwrap() * 100,
                            opposing.unwrap() * hundredths(&event["points"]).unwrap()
                        );
                    }
                    (sum, count) = (sum + value.unwrap(), count + 1);
                }
                "cut" => (sum, count) = (sum - value.unwrap(), count - 1),
                "value" => {
                    let mean = |unit: i64| {
                        (count > 0).then(|| (2 * sum + unit * count) / (2 * unit * count) * unit)
                    };
                    let expected = match code.split('/').next().unwrap() {
                        "AOB" => mean(1),
                        "ARO" | "APRO" | "APPO" => mean(100),
                        "TPR" => {
                            mean(100).map(|own| own + hundredths(&event["difference"]).unwrap())
                        }
                        // It is found by search, and the reference cases hold it.
                        "PTP" => value,
                        _ => Some(sum),
                    };
                    let mut players = printed["players"].as_array().unwrap().iter();
                    let line = players
                        .find(|line| line["player"] == event["player"])
                        .unwrap();
                    assert_eq!(
                        [value, hundredths(&line["tiebreaks"][code])],
                        [expected; 2],
                        "{event}"
                    );
                    (sum, count, checked) = (0, 0, checked + 1);
                }
                _ => {}
            }
        }
    }
    assert!(checked > 2_000);
}

#[test]
fn the_model_answer_to_any_value_gets_full_marks_and_a_wrong_value_does_not() {
    for (event, turn) in events("PTS").zip(0..8) {
        for code in codes_of(&event) {
            let task = pose(
                Arc::clone(&event),
                &asking_for_value(&event.solver, turn % 7, code),
            )
            .unwrap();
            let mut key = task.key().unwrap();
            let Some((_, Value::Score(value))) =
                key.0.last().cloned().filter(|_| task.flaw(1).is_none())
            else {
                continue;
            };
            let (earned, judged) = marks(&*task, &key);
            assert!(
                earned == task.usual_marks() && judged.findings.is_empty(),
                "{code}: {judged:?}"
            );
            key.0.last_mut().unwrap().1 = Value::Score(value + Marks::from_hundredths(700_007));
            assert_eq!(
                marks(&*task, &key).0,
                task.usual_marks() - Marks::ONE,
                "{code}"
            );
        }
    }
}

#[test]
fn every_rule_can_be_set_in_every_kind_and_its_model_answer_gets_full_marks() {
    let mut count = 0;
    for (at, seed) in (0..Tiebreaks.topics(Edition::default()).len()).zip(0..) {
        let topic = Tiebreaks.topics(Edition::ALL[at % 2]).remove(at);
        for kind in KINDS {
            let request = Request::new(topic.clone(), kind, seed);
            if Tiebreaks.check(&request).is_err() {
                continue;
            }
            let found = generate(&request, Search::new(&mut |_| ()))
                .unwrap_or_else(|_| panic!("{request:?}"));
            let task = found
                .setting
                .situation(None)
                .unwrap()
                .pose(&found.questions[0], Rubric::default())
                .unwrap();
            let (earned, judged) = marks(&*task, &task.key().unwrap());
            assert!(
                task.flaw(1).is_none()
                    && earned == task.usual_marks()
                    && judged.findings.is_empty(),
                "{request:?}"
            );
            assert_eq!(marks(&*task, &Record::default()).0, Marks::ZERO);
            let hints = task.hints(&Record::default(), &[topic.article]).unwrap();
            assert!(hints.iter().all(|hint| !hint.is_empty()), "{request:?}");
            let said = render(&hints.concat().into(), Format::Text, Language::default());
            assert!(!said.contains("tiebreak-") && !said.contains('{'), "{said}");
            count += 1;
        }
    }
    assert!(count > 70);
}

/// The answer of somebody who makes this mistake, where it is not a right one.
fn mistaken_answer(event: &Arc<Standings>, mistake: Mistake) -> Option<(Box<dyn Task>, Record)> {
    let solver = event.solver.read_as(Reading::Mistaken(mistake));
    let by_value = codes_of(event)
        .into_iter()
        .filter(|code| code.base.rule() <= Base::Performance.rule())
        .find_map(|code| {
            let place = (0..solver.table.lines.len()).find(|&place| {
                solver.value(place, code).map(shown) != event.solver.value(place, code).map(shown)
            })?;
            Some(asking_for_value(&solver, place, code))
        });
    let ranking = solver.ranking(&event.ranking.list);
    let by_order = || {
        let group = event.scoregroups().into_iter().find(|group| {
            ranking.order_of(group).concat() != event.ranking.order_of(group).concat()
        })?;
        Some(asking_for_order(&solver, &group))
    };
    let question = by_value.or_else(by_order)?;
    let misled = Standings {
        solver,
        ranking,
        dropped: Vec::new(),
        struck_out: Vec::new(),
        cautions: Vec::new(),
        ..**event
    };
    let answer = pose(Arc::new(misled), &question)?.key().ok()?;
    let task = pose(Arc::clone(event), &question).filter(|task| task.flaw(1).is_none())?;
    (marks(&*task, &answer).0 < task.usual_marks()).then_some((task, answer))
}

fn read(text: &[u8], rules: Option<TiebreakRules>) -> Arc<Standings> {
    let loaded = load_results(text, Options::default(), |_, _, _| ())
        .unwrap()
        .value;
    Arc::new(
        Standings::new(
            &loaded.tournament,
            Choices {
                rules,
                ..Choices::default()
            },
        )
        .unwrap(),
    )
}

#[test]
fn each_mistake_is_recognised_with_and_without_working() {
    // No event that is paired by score has a rematch. Here all have 2 points.
    let rematch = "players: 4\ntiebreaks: [DE]\nrounds: [[1-2 1-0, 3 absent, 4 absent], [2-1 0-1, 3 absent, 4 absent], [3-1 1-0, 2 absent, 4 absent], [2-3 1/2, 1 absent, 4 absent], [2-4 1-0, 1 absent, 3 absent], [4-2 1/2, 1 absent, 3 absent], [3-4 1/2, 1 absent, 2 absent]]";
    for &mistake in Mistake::ALL {
        let list = if mistake == Mistake::WholeScoregroup {
            "PTS WIN DE PS"
        } else {
            "PTS DE PS"
        };
        let mut all = [read(rematch.as_bytes(), None)]
            .into_iter()
            .filter(|_| mistake == Mistake::RepeatedGamesAdded)
            .chain(events(list).take(2_000));
        let (task, answer) = all
            .find_map(|event| mistaken_answer(&event, mistake))
            .unwrap_or_else(|| panic!("{mistake:?}"));
        let bare = Record(answer.0.last().cloned().into_iter().collect());
        for reply in [&answer, &bare] {
            let (_, judged) = marks(&*task, reply);
            assert!(
                judged.findings[0].misconceptions.contains(&mistake.key()),
                "{mistake:?}: {reply:?} {judged:?}"
            );
        }
    }
}

fn shared(name: &str) -> Vec<u8> {
    let beside = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared").into();
    let folder = std::env::var_os("SWISSTRACE_SHARED").unwrap_or(beside);
    std::fs::read(std::path::Path::new(&folder).join(name)).unwrap()
}

/// The event is from IA Mario Held's "Exercises in Tie-Breaking" (FIDE, 2024).
#[test]
#[ignore = "needs ../shared"]
fn shared_examples_of_the_mistakes_have_their_numbers() {
    use Mistake::*;
    let event = read(&shared("tiebreaks/held-swiss-5.trf"), None);
    for (mistake, code, player, wrong) in [
        (VirtualOpponent, "BH", 4, "13.5"),
        (RealScores, "BH", 4, "13"),
        (UnplayedAsDraws, "BH", 3, "14.5"),
        (RequestedByesAsDraws, "BH", 8, "14"),
        (DummyOfZero, "BH", 6, "9"),
        (OtherEditionsDummy, "BH", 4, "15"),
        (ForfeitCappedAsBye, "BH", 11, "13.5"),
        (DummyFromAdjusted, "BH", 12, "13"),
        (ForfeitsAsGames, "BH", 9, "10"),
        (CutIgnoresVoluntary, "BH/C1", 4, "12.5"),
        (AnyUnplayedIsVoluntary, "BH/C1", 6, "9"),
        (SmallestProductCut, "SB/C1", 14, "4.5"),
        (VoluntaryProductCut, "SB/C1", 14, "4.5"),
        (FirstRoundRemoved, "PS/C1", 1, "6"),
        (ForfeitOpponentsRated, "ARO", 11, "1850"),
        (RoundedDown, "ARO", 6, "1812"),
        (ShareOfAllRounds, "TPR", 4, "2037"),
        (WinsSwapped, "WIN", 11, "1"),
    ] {
        let value = event
            .solver
            .read_as(Reading::Mistaken(mistake))
            .value(player - 1, codes(code)[0]);
        assert_eq!(shown(value.unwrap()).to_string(), wrong, "{mistake:?}");
    }
}

/// What is accepted on an open point is what FIDE's checker gives.
#[test]
#[ignore = "needs ../shared"]
fn shared_disputed_values_are_those_of_the_other_reading() {
    let table = String::from_utf8(shared("tiebreaks/disputed.tsv")).unwrap();
    let rows = table
        .lines()
        .skip(1)
        .map(|line| Vec::from_iter(line.split('\t')));
    let rows = Vec::from_iter(rows.filter(|row| row[2] != "ranks"));
    assert!(rows.len() > 1_000);
    for row in rows {
        let event = read(
            &shared(row[0]),
            crate::formats::notation::tiebreak_rules(row[1]),
        );
        let value = event
            .solver
            .read_as(Reading::Others)
            .value(row[2].parse::<usize>().unwrap() - 1, codes(row[3])[0]);
        assert_eq!(
            value.map_or("-".into(), |own| shown(own).to_string()),
            row[5],
            "{row:?}"
        );
    }
}
