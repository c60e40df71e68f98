//! What there is to draw, gathered from a trace's events.

use crate::document::{Message, msg};
use crate::subjects::pairing::explain::{BracketFacts, bracket_pairings};
use crate::subjects::pairing::rules::Rule;
use crate::subjects::pairing::trace::{BracketKind, Choice, Event, Stage, Step};
use crate::tournament::PlayerId;

/// One pairing of one bracket. A PPB has two.
pub(super) struct Outline {
    pub number: u16,
    pub facts: BracketFacts,
    pub panels: Vec<Panel>,
    /// Whether this pairing was dropped because the round could not be completed after it.
    pub is_dropped: bool,
}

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

pub(super) fn outlines(events: &[Event]) -> Vec<Outline> {
    let outlines = bracket_pairings(events).map(|(number, facts, events)| {
        let mut outline = Outline {
            number,
            facts,
            panels: Vec::new(),
            is_dropped: false,
        };
        events.iter().for_each(|event| outline.note(&event.step));
        outline
    });
    outlines.collect()
}

impl Outline {
    fn note(&mut self, step: &Step) {
        match step {
            Step::Subgroups {
                stage,
                s1,
                s2,
                limbo,
            } => {
                let title = (*stage == Stage::Remainder).then(|| msg!("picture-remainder"));
                // A remainder that makes no pair has nothing to add.
                if title.is_none() || !s1.is_empty() {
                    self.open(title, s1, s2, limbo);
                }
            }
            Step::Rejected {
                choice: Choice::Pair { player, opponent },
                objection,
            } => self.link([*player, *opponent], LinkKind::Rejected(objection.rule)),
            Step::Chosen { choice } => self.choose(choice),
            Step::Incomplete { .. } => self.is_dropped = true,
            _ => {}
        }
    }

    fn choose(&mut self, choice: &Choice) {
        match choice {
            Choice::Pair { player, opponent } => self.link([*player, *opponent], LinkKind::Paired),
            Choice::Exchange { leaving, .. } if leaving.is_empty() => {}
            Choice::Exchange {
                leaving,
                entering,
                s1,
                s2,
            } => {
                for (&out, &into) in leaving.iter().zip(entering) {
                    self.link([out, into], LinkKind::Exchanged);
                }
                self.open(Some(msg!("picture-exchanged")), s1, s2, &[]);
            }
        }
    }

    fn open(
        &mut self,
        title: Option<Message>,
        s1: &[PlayerId],
        s2: &[PlayerId],
        limbo: &[PlayerId],
    ) {
        self.panels.push(Panel {
            title,
            s1: s1.to_vec(),
            s2: s2.to_vec(),
            limbo: limbo.to_vec(),
            links: Vec::new(),
        });
    }

    fn link(&mut self, players: [PlayerId; 2], kind: LinkKind) {
        if let Some(panel) = self.panels.last_mut() {
            panel.links.push(Link::new(players, kind));
        }
    }

    /// "Bracket 2", or its name as the PPB or the CLB.
    pub fn name(&self) -> Message {
        msg!(
            match self.facts.kind {
                BracketKind::Penultimate => "picture-penultimate",
                BracketKind::Collapsed => "picture-collapsed",
                BracketKind::Ordinary | BracketKind::Last => "picture-bracket",
            },
            number = self.number
        )
    }

    /// What becomes of those left over.
    pub fn outcome(&self) -> Option<Message> {
        let count = self.facts.accepted.downfloaters.len();
        match self.facts.accepted.downfloaters[..] {
            _ if self.is_dropped => Some(msg!("picture-dropped")),
            [] => None,
            [player] if self.facts.ends_the_round() => Some(msg!("picture-bye", player = player)),
            ref players if count <= 4 => Some(msg!("picture-floats", players = players)),
            _ => Some(msg!("picture-many-float", count = count)),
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
