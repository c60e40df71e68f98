//! Words what working has earned, and what it lacks.

use crate::document::{Block, Message, Section, Text, msg, paragraph};
use crate::subject::{Marks, times};
use crate::subjects::pairing::grade::diagnosis::Credit;
use crate::subjects::pairing::grade::steps::{Step, Steps, Tally};

pub(super) fn shortfall(tally: &Tally) -> Section {
    if !tally.is_shown {
        let why = [msg!("exercise-ask-working"), msg!("grade-steps-none-why")];
        return Section::new(msg!("grade-steps-none"), vec![paragraph(why)]);
    }
    // In per cent, because a question's own `marks` may scale it.
    let whole = times(Marks::ONE, 100);
    let percent = (whole - tally.unearned(whole)).hundredths() / 100;
    let (full, half) = (tally.count(Credit::Full), tally.count(Credit::Half));
    let mut sum = vec![msg!("grade-steps-right", full, count = tally.len())];
    sum.extend((half > 0).then(|| msg!("grade-steps-following", half)));
    sum.push(msg!(
        "grade-steps-share",
        percent = usize::try_from(percent).unwrap_or(0)
    ));
    let brackets = (tally.brackets.iter().zip(1_usize..))
        .map(|(steps, number)| line(msg!("grade-steps-bracket", number), steps));
    let colours =
        (!tally.colours.is_empty()).then(|| line(msg!("grade-steps-colours"), &tally.colours));
    Section::new(
        msg!("grade-steps"),
        vec![
            paragraph(sum),
            Block::Bullets(brackets.chain(colours).collect()),
        ],
    )
}

fn line(lead: Message, steps: &Steps) -> Text {
    let sentence = |credit| {
        let own = steps.iter().filter(|step| step.1 == credit);
        let names = Vec::from_iter(own.map(|step| name(step.0)));
        let steps = Text::And(Some(names).filter(|names| !names.is_empty())?);
        Some(match credit {
            Credit::Full => msg!("grade-steps-earned", steps),
            Credit::Half => msg!("grade-steps-half", steps),
            Credit::Nothing => msg!("grade-steps-missing", steps),
        })
    };
    let sentences = [Credit::Full, Credit::Half, Credit::Nothing].map(sentence);
    Text::run([lead].into_iter().chain(sentences.into_iter().flatten()))
}

fn name(step: Step) -> Text {
    match step {
        Step::Members => msg!("grade-step-members").into(),
        Step::Subgroups => msg!("grade-step-subgroups").into(),
        Step::Reason(what) => msg!("grade-step-reason", what).into(),
        Step::Outcome => msg!("grade-step-outcome").into(),
        Step::Colours(pair) => pair.into(),
    }
}
