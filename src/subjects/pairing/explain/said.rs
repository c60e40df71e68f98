//! What the reader of one bracket has been told, so that nothing is proved twice.

use std::cell::RefCell;
use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use crate::document::{Block, Message, Text, msg};
use crate::subjects::pairing::rules::{Bar, Facts, Rule};
use crate::subjects::pairing::trace::{BracketFacts, Candidate};
use crate::tournament::PlayerId;

type Pair = [PlayerId; 2];

/// Why something is turned down.
#[derive(Clone)]
pub(super) struct Reason {
    pub rule: Rule,
    /// It cites the rule, and makes sense without the evidence.
    pub claim: Vec<Message>,
    /// The claim against a pair as a clause that follows "because", where it can be put so.
    pub clause: Option<Message>,
    /// What a long claim comes to, however it is introduced. A second one like it refers back.
    pub gist: Option<Text>,
    pub evidence: Evidence,
}

/// What bears out a claim. The bars and notes are given once in a bracket.
#[derive(Clone, Default)]
pub(super) struct Evidence {
    /// The pairs of the best candidate beyond the choice.
    pub rest: Option<Message>,
    pub bars: Vec<Bar>,
    pub notes: Vec<Message>,
    /// The pairs that the notes show to be wrong in any candidate.
    pub culprits: Vec<Pair>,
    /// What else is wrong with a whole candidate.
    pub aside: Option<Message>,
    /// A reckoning that is shown for the first claim of its kind only.
    pub example: Option<Message>,
    /// Those who need a row in the table of who can still meet whom.
    pub rows: Vec<PlayerId>,
    /// In a long proof of a dead end, the opponents who are too few.
    pub scarce: FxHashSet<PlayerId>,
}

#[derive(Default)]
pub(super) struct Said(RefCell<Memory>);

#[derive(Default)]
struct Memory {
    sentences: FxHashSet<Message>,
    barred: FxHashSet<Pair>,
    /// Each with its rule, and the name of what it was said about.
    gists: Vec<(Rule, Text, Text)>,
    /// Sets of pairs, each with the claim that turned it down.
    rejected: FxHashSet<(Vec<Pair>, Vec<Message>)>,
    refuted: Vec<(Candidate, Reason)>,
    rows: BTreeSet<PlayerId>,
    /// The pairs that were made, the pair that was tried, and the latest dead end that came of it.
    proof: Option<(Vec<Pair>, Pair, Reason)>,
}

impl Reason {
    pub fn new(rule: Rule, claim: Vec<Message>) -> Reason {
        Reason {
            rule,
            claim,
            clause: None,
            gist: None,
            evidence: Evidence::default(),
        }
    }

    pub fn blames(&self, pair: Pair) -> bool {
        (self.evidence.culprits.iter()).any(|&culprit| sorted(culprit) == sorted(pair))
    }
}

impl Said {
    /// Whether a sentence is yet to be said. From now on it counts as said.
    pub fn is_news(&self, sentence: &Message) -> bool {
        self.0.borrow_mut().sentences.insert(sentence.clone())
    }

    /// Whether no sentence of this kind has been said, whatever its arguments. Now one has.
    pub fn is_first(&self, sentence: &Message) -> bool {
        let (id, args) = (sentence.id.clone(), Vec::new());
        self.is_news(&Message { id, args })
    }

    /// The `long` wording for the first sentence of its kind, and then the `short` one.
    pub fn long_once(&self, long: Message, short: Message) -> Message {
        if self.is_first(&long) { long } else { short }
    }

    /// The reason against what is called `name`, without all that the reader knows.
    pub fn tell(&self, facts: &Facts, reason: &Reason, name: Text) -> Vec<Message> {
        if let Some(gist) = &reason.gist {
            let gists = &mut self.0.borrow_mut().gists;
            let is_same = |told: &&(Rule, Text, Text)| told.0 == reason.rule && told.1 == *gist;
            if let Some((.., earlier)) = gists.iter().rfind(is_same) {
                let article = facts.article(reason.rule);
                return vec![msg!("explain-as-for", earlier = earlier.clone(), article)];
            }
            gists.push((reason.rule, gist.clone(), name));
        }
        [reason.claim.clone(), self.show(facts, &reason.evidence)].concat()
    }

    pub fn show(&self, facts: &Facts, evidence: &Evidence) -> Vec<Message> {
        let mut sentences = Vec::from_iter(evidence.rest.clone());
        let known = evidence.bars.iter().map(|bar| bar.players);
        let known = BTreeSet::from_iter(known.filter(|&pair| self.is_barred(pair)).map(sorted));
        sentences.extend(self.bars(facts, &evidence.bars));
        if !known.is_empty() {
            sentences.push(msg!("explain-barred-above", pairs = Text::and(known)));
        }
        let pointer = (!evidence.rows.is_empty()).then(|| msg!("explain-see-table"));
        let notes = evidence.notes.iter().chain(&pointer);
        sentences.extend(notes.filter(|note| self.is_news(note)).cloned());
        sentences.extend(evidence.aside.clone());
        sentences.extend(evidence.example.clone().filter(|one| self.is_first(one)));
        self.0.borrow_mut().rows.extend(&evidence.rows);
        sentences
    }

    /// The sentences for those bars that are news.
    pub fn bars(&self, facts: &Facts, bars: &[Bar]) -> Vec<Message> {
        let mut news = Vec::new();
        for bar in bars {
            if self.0.borrow_mut().barred.insert(sorted(bar.players)) {
                news.push(*bar);
            }
        }
        facts.bar_sentences(&news)
    }

    pub fn is_barred(&self, pair: Pair) -> bool {
        self.0.borrow().barred.contains(&sorted(pair))
    }

    pub fn refute(&self, candidate: &Candidate, reason: &Reason) {
        let refuted = &mut self.0.borrow_mut().refuted;
        refuted.push((candidate.clone(), reason.clone()));
    }

    /// Whether a candidate with all these pairs has been turned down, and passes the test.
    pub fn has_refuted(&self, pairs: &[Pair], test: impl Fn(&Candidate, &Reason) -> bool) -> bool {
        self.0.borrow().refuted.iter().any(|(candidate, reason)| {
            let has = |&[a, b]: &Pair| [[a, b], [b, a]].iter().any(|p| candidate.pairs.contains(p));
            test(candidate, reason) && pairs.iter().all(has)
        })
    }

    /// Whether these pairs have been turned down in the same words. From now on they have.
    pub fn rejects_again(&self, pairs: &[Pair], reason: &Reason) -> bool {
        let rejected = &mut self.0.borrow_mut().rejected;
        let pairs = pairs.iter().copied().map(sorted).collect();
        !rejected.insert((pairs, reason.claim.clone()))
    }

    /// The dead end after the `chosen` pairs and one more. A proof against one opponent holds
    /// against each of those whom it finds too few, for the two only change places in it.
    pub fn proof(
        &self,
        facts: &Facts,
        chosen: &[Pair],
        pair: Pair,
        prove: impl FnOnce() -> Reason,
    ) -> Reason {
        if let Some((made, earlier, proof)) = &self.0.borrow().proof
            && earlier[0] == pair[0]
            && proof.evidence.scarce.contains(&pair[1])
            && made == chosen
        {
            let article = facts.article(proof.rule);
            let claim = msg!("explain-as-for", earlier = *earlier, article);
            return Reason {
                gist: proof.gist.clone(),
                ..Reason::new(proof.rule, vec![claim])
            };
        }
        let proof = prove();
        if !proof.evidence.scarce.is_empty() {
            self.0.borrow_mut().proof = Some((chosen.to_vec(), pair, proof.clone()));
        }
        proof
    }

    pub fn needs_table(&self) -> bool {
        !self.0.borrow().rows.is_empty()
    }

    /// One table for all the reasons so far that need one.
    pub fn table(&self, facts: &Facts, bracket: &BracketFacts) -> Vec<Block> {
        let rows = Vec::from_iter(self.0.borrow().rows.iter().copied());
        let pool = facts.pool(Some(bracket));
        facts.meeting_table(msg!("explain-can-meet"), &rows, [&pool, &[]])
    }
}

fn sorted([a, b]: Pair) -> Pair {
    [a.min(b), a.max(b)]
}
