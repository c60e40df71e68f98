//! A round of a Berger table, one board at a time.

use super::table::{BERGER, BergerTable, EventRound};
use crate::document::{msg, paragraph};
use crate::subject::{Asking, GuidedStep, PAIRINGS, Record, Value};
use crate::tournament::{Attempt, Board, Pairing, PlayerId};

impl BergerTable {
    pub(super) fn guide(self, round: EventRound) -> Vec<GuidedStep<'static>> {
        let (Pairing { boards, bye }, last) = (self.pairing(round), self.last());
        let mut open = Vec::from_iter((1..=self.players).map(PlayerId));
        let noted = |boards, bye| {
            let attempt = Attempt::from(&Pairing { boards, bye });
            Record(vec![(&PAIRINGS, Value::Boards(attempt))])
        };
        let mut steps = Vec::new();
        if let Some(player) = bye {
            let reason = move |named| vec![self.when([named, last])];
            let prompt = Asking(BERGER.slug, msg!("berger-ask-free", last));
            let told = vec![paragraph([msg!("berger-told-free", player)])];
            let prompt = prompt.player(open.clone(), player, reason);
            steps.push(GuidedStep {
                notes: noted(Vec::new(), bye),
                ..GuidedStep::new(msg!("berger-column-free"), prompt, told)
            });
            open.retain(|&other| other != player);
        }
        for (board @ Board { white, black }, number) in boards.into_iter().zip(1_usize..) {
            let heading = msg!("common-board-n", board = number);
            let (player, opponent) = (white.max(black), white.min(black));
            open.retain(|&other| other != player);
            if open.len() > 1 {
                let reason = move |named| vec![self.when([player, named])];
                let prompt = Asking(BERGER.slug, msg!("guide-ask-opponent", player));
                let prompt = prompt.player(open.clone(), opponent, reason);
                steps.push(GuidedStep::new(heading.clone(), prompt, Vec::new()));
            }
            open.retain(|&other| other != opponent);
            let pair = [opponent, player];
            let reason = move |_| vec![self.why_colours(board, round)];
            let prompt = Asking(BERGER.slug, msg!("guide-ask-white", pair));
            let prompt = prompt.player(pair.into(), white, reason);
            let told = vec![paragraph([msg!("guide-told-board", board)])];
            steps.push(GuidedStep {
                notes: noted(vec![board], None),
                ..GuidedStep::new(heading, prompt, told)
            });
        }
        steps
    }
}
