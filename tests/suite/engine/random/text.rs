//! A random tournament as a TRF file.

use std::fmt::Write;

use swisstrace::{Colour, Score};

use super::{Id, Part, RandomRound, RandomTournament, Scoring};

impl RandomTournament {
    /// The whole tournament as it was played. A round that could not be paired is left to come.
    pub fn trf(&self) -> String {
        let played = self.rounds.iter().filter(|round| round.right.is_some());
        self.trf_before(played.count() as u8 + 1)
    }

    /// The file from which `round` is paired: the earlier rounds, and who sits this one out.
    pub fn trf_before(&self, round: u8) -> String {
        let (earlier, coming) = self.rounds.split_at(usize::from(round) - 1);
        let mut lines = self.header();
        lines.extend((1..=self.size).map(|player| player_line(player, earlier, coming.first())));
        for (round, &lift) in (1..).zip(&self.virtual_points) {
            let (lift, last) = (points(lift), self.last_lifted());
            lines.push(format!("250      {lift} {round:3} {round:3}    1 {last:4}"));
        }
        lines.extend(
            self.prohibited
                .iter()
                .map(|pair| format!("XXP {} {}", pair[0], pair[1])),
        );
        lines.join("\n") + "\n"
    }

    fn header(&self) -> Vec<String> {
        let colour = if self.initial_colour == Colour::White {
            'W'
        } else {
            'B'
        };
        let mut lines = vec![
            "012 Random tournament".to_owned(),
            format!("142 {}", self.total_rounds),
            format!("152 {colour}"),
            format!("192 FIDE_DUTCH_{}", self.edition),
        ];
        if self.scoring != Scoring::USUAL {
            let Scoring {
                win,
                draw,
                loss,
                bye,
            } = self.scoring;
            let [win, draw, loss, bye] = [win, draw, loss, bye].map(points);
            lines.push(format!("162  W{win}    D{draw}    L{loss}    P{bye}"));
        }
        lines
    }
}

fn player_line(player: Id, earlier: &[RandomRound], coming: Option<&RandomRound>) -> String {
    let place = usize::from(player) - 1;
    let total = points(earlier.iter().map(|round| round.parts[place].1).sum());
    let name = format!("Player {player}");
    let mut line = format!("001 {player:4}      {name:66}{total}     ");
    let announced = coming.filter(|round| round.parts[place].0.sat_out());
    for round in earlier.iter().chain(announced) {
        write!(line, "  {}", block(player, round)).unwrap();
    }
    line
}

fn block(player: Id, round: &RandomRound) -> String {
    let part_of = |player: Id| round.parts[usize::from(player) - 1];
    let has_white = round.played.boards.iter().any(|board| board[0] == player);
    let colour = if has_white { 'w' } else { 'b' };
    match part_of(player) {
        (Part::Game { opponent, .. }, scored) => {
            let result = ['0', '=', '1'][(scored.cmp(&part_of(opponent).1) as i8 + 1) as usize];
            format!("{opponent:4} {colour} {result}")
        }
        (Part::ForfeitWin { opponent }, _) => format!("{opponent:4} {colour} +"),
        (Part::ForfeitLoss { opponent }, _) => format!("{opponent:4} {colour} -"),
        (Part::PairingBye, _) => "0000 - U".to_owned(),
        (Part::FullPointBye, _) => "0000 - F".to_owned(),
        (Part::HalfPointBye, _) => "0000 - H".to_owned(),
        (Part::Absent, _) => "0000 - Z".to_owned(),
    }
}

fn points(score: Score) -> String {
    format!("{:4.1}", f64::from(score.hundredths()) / 100.0)
}
