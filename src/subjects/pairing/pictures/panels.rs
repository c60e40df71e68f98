//! What there is to draw of a bracket.

use crate::document::{Message, msg};
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::{BracketKind, Outline, Stage, StageOutline, Turn};
use crate::tournament::PlayerId;

/// One state of the subgroups, and what was tried between them.
pub(super) struct Panel {
    pub title: Option<Message>,
    pub s1: Vec<PlayerId>,
    pub s2: Vec<PlayerId>,
    pub limbo: Vec<PlayerId>,
    pub links: Vec<Link>,
}

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub players: [PlayerId; 2],
    pub kind: LinkKind,
    /// Whether a student made this pair by mistake.
    pub is_mistake: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LinkKind {
    Paired,
    Rejected(Rule),
    /// The two change subgroups.
    Exchanged,
    /// A student's pair that the procedure never reaches.
    Untried,
}

/// One panel, and a second after an exchange. A remainder that makes no pair has nothing to add.
pub(super) fn panels(stage: &StageOutline) -> Vec<Panel> {
    let title = (stage.stage == Stage::Remainder).then(|| msg!("picture-remainder"));
    if title.is_some() && stage.s1.is_empty() {
        return Vec::new();
    }
    let panel = |title, s1: &[PlayerId], s2: &[PlayerId], links| Panel {
        title,
        s1: s1.to_vec(),
        s2: s2.to_vec(),
        limbo: stage.limbo.to_vec(),
        links,
    };
    let Some(exchange) = stage.exchange else {
        return vec![panel(title, stage.s1, stage.s2, links(&stage.turns))];
    };
    let (before, after) = (stage.turns).split_at(stage.turns.len() - exchange.s1.len());
    let swaps = exchange.leaving.iter().zip(exchange.entering);
    let mut tried = links(before);
    tried.extend(swaps.map(|(&out, &into)| Link::new([out, into], LinkKind::Exchanged)));
    let exchanged = Some(msg!("picture-exchanged"));
    vec![
        panel(title, stage.s1, stage.s2, tried),
        panel(exchanged, exchange.s1, exchange.s2, links(after)),
    ]
}

fn links(turns: &[Turn]) -> Vec<Link> {
    let mut links = Vec::new();
    for turn in turns {
        for &(opponent, why) in &turn.rejected {
            links.push(Link::new(
                [turn.player, opponent],
                LinkKind::Rejected(why.rule),
            ));
        }
        links.extend(turn.pair().map(|pair| Link::new(pair, LinkKind::Paired)));
    }
    links
}

impl Outline<'_> {
    /// "Bracket 2", or its name as the PPB or the CLB.
    pub(super) fn name(&self) -> Message {
        msg!(
            match self.bracket.kind {
                BracketKind::Penultimate => "picture-penultimate",
                BracketKind::Collapsed => "picture-collapsed",
                BracketKind::Ordinary | BracketKind::Last => "picture-bracket",
            },
            number = self.number
        )
    }

    /// What becomes of those left over.
    pub(super) fn outcome(&self) -> Option<Message> {
        let count = self.bracket.accepted.downfloaters.len();
        match self.bracket.accepted.downfloaters[..] {
            _ if self.incomplete.is_some() => Some(msg!("picture-dropped")),
            [] => None,
            [player] if self.bracket.ends_the_round() => Some(msg!("picture-bye", player)),
            ref players if count <= 4 => Some(msg!("picture-floats", players)),
            _ => Some(msg!("picture-many-float", count)),
        }
    }
}

impl Panel {
    pub fn has(&self, player: PlayerId) -> bool {
        [&self.s1, &self.s2, &self.limbo]
            .iter()
            .any(|group| group.contains(&player))
    }
}

impl Link {
    pub fn new(players: [PlayerId; 2], kind: LinkKind) -> Link {
        Link {
            players,
            kind,
            is_mistake: false,
        }
    }

    pub fn joins(&self, [a, b]: [PlayerId; 2]) -> bool {
        self.kind != LinkKind::Exchanged && (self.players == [a, b] || self.players == [b, a])
    }
}
