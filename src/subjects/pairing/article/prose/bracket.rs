//! A bracket with its reasons, or in one line.

use super::Teller;
use super::choice::Sketch;
use crate::document::{Block, Text, Tone, msg};
use crate::subjects::pairing::article::idea::Idea;
use crate::subjects::pairing::explain::{
    Argument, Arguments, argued, few_players, in_order, sequence, swap,
};
use crate::subjects::pairing::pictures::{self, Mistakes};
use crate::subjects::pairing::rules::{Rule, RuleKind};
use crate::subjects::pairing::solution::{Decision, Depth};
use crate::subjects::pairing::trace::{
    BracketFacts, BracketKind, Outline, Stage, StageOutline, Turn,
};
use crate::tournament::PlayerId;

type Pair = [PlayerId; 2];

/// So many players of one S1 have their search for an opponent told.
const MOST_TURNS: usize = 3;
/// More pairs than this are counted, unless they follow the order of the subgroups.
const MOST_PAIRS: usize = 10;

impl Teller<'_> {
    pub(super) fn brackets(&mut self) {
        let (key, has_lines) = (self.key, self.choice.is_whole);
        let had_limbo = self.page.knowledge.has(Idea::SecondDownfloat);
        for (decision, sketch) in key.brackets.iter().zip(&self.choice.sketches) {
            let note = self.scene.note_on(key.position.round, sketch.number);
            if self.choice.tells(sketch) {
                self.told(decision, sketch);
            } else if has_lines || !note.is_empty() {
                self.line(decision, sketch);
            }
            self.page.add(note);
        }
        if has_lines
            && !had_limbo
            && self.page.knowledge.has(Idea::SecondDownfloat)
            && key.cards.len() <= 2 * MOST_PAIRS
        {
            self.page.add([Block::Figure(pictures::round_figure(
                key,
                &Mistakes::default(),
            ))]);
        }
    }

    /// Its number and score in bold, and who is in it.
    fn lead(&mut self, number: u16, bracket: &BracketFacts) {
        let score = self
            .key
            .score(bracket.residents.first().copied().unwrap_or(PlayerId(0)));
        let label = match bracket.kind {
            BracketKind::Collapsed => msg!("article-bracket-last", number),
            _ => msg!("article-bracket", number, score),
        };
        if self.key.brackets.len() > 1 {
            self.page.say(label.toned(Tone::Strong));
        }
        let (moved, residents) = (&bracket.moved_down[..], few_players(&bracket.residents));
        self.page.say(match (moved, &bracket.residents[..]) {
            // What becomes of a lone player says who it is.
            ([], [_]) => return,
            ([], all) if self.key.brackets.len() == 1 => {
                msg!("article-one-bracket", count = all.len())
            }
            ([], _) => msg!("article-holds", residents),
            _ => msg!(
                "article-joins",
                moved = few_players(moved),
                count = moved.len(),
                residents
            ),
        });
    }

    fn line(&mut self, decision: &Decision, sketch: &Sketch) {
        let bracket = decision.facts();
        let pairs = &bracket.accepted.pairs;
        self.lead(sketch.number, &bracket);
        let is_known = |rule: Rule| self.page.knowledge.has(Idea::Rule(rule));
        let cite = |&rule: &Rule| match is_known(rule) {
            true => self.key.article(rule),
            false => self.key.named(rule).into(),
        };
        let mut rules = Vec::from_iter(
            sketch
                .rules
                .iter()
                .filter(|own| own.kind() != RuleKind::Generation)
                .map(cite),
        );
        rules.dedup();
        let listed = match pairs.len() > MOST_PAIRS {
            true => msg!("explain-many-pairs", count = pairs.len()).into(),
            false => in_order(pairs),
        };
        self.page.say(match (pairs.is_empty(), rules.is_empty()) {
            (true, _) if bracket.members().len() == 1 => Text::EMPTY,
            (true, _) => msg!("article-no-pair").into(),
            _ if sketch.is_in_order => {
                msg!("article-line-in-order", pairs = in_order(pairs)).into()
            }
            (_, true) => msg!("article-line", pairs = listed).into(),
            _ => msg!(
                "article-line-rules",
                pairs = listed,
                rules = Text::And(rules)
            )
            .into(),
        });
        self.left_over(&bracket);
    }

    fn told(&mut self, decision: &Decision, sketch: &Sketch) {
        let key = self.key;
        let has_news = [
            Idea::Rule(Rule::Subgroups),
            Idea::Heterogeneous,
            Idea::Remainder,
        ]
        .map(|own| !self.page.knowledge.has(own));
        let bracket = decision.facts();
        let shows = [
            true,
            !bracket.moved_down.is_empty(),
            !bracket.moved_down.is_empty()
                && bracket.accepted.pairs.len() > bracket.moved_down.len(),
        ];
        let teaches = has_news
            .iter()
            .zip(shows)
            .any(|(&is_new, is_shown)| is_new && is_shown);
        let is_whole = bracket.accepted.downfloaters.len() < 2;
        if bracket.members().len() == 1 || sketch.is_in_order && is_whole && !teaches {
            return self.line(decision, sketch);
        }
        for (outline, decision) in decision.outlines(sketch.depth) {
            let figure = (self.choice.pictured == Some(sketch.number)
                && outline.incomplete.is_none())
            .then(|| pictures::bracket_figure(key, &outline, &Mistakes::default()).figure);
            argued(key, outline, decision, |outline, arguments| {
                self.pairing(outline, arguments, sketch)
            });
            if let Some(mut figure) = figure {
                if self.page.is_first("picture") {
                    figure.caption = msg!("article-picture-key", caption = figure.caption).into();
                }
                self.page.add([Block::Figure(figure)]);
            }
        }
    }

    /// One pairing of a bracket. A PPB has two.
    fn pairing(&mut self, outline: &Outline, arguments: &Arguments, sketch: &Sketch) {
        let bracket = &outline.bracket;
        if bracket.kind == BracketKind::Penultimate {
            let article = self.page.cite(Rule::RoundPairing);
            if self.page.meets(Idea::Collapse) {
                self.page.set_apart(
                    msg!("article-box-collapse-title"),
                    vec![msg!("article-box-collapse", article)],
                );
            }
            self.page.end_paragraph();
            self.page.say(msg!("article-again"));
        } else {
            self.lead(outline.number, bracket);
            if (sketch.rules.iter()).any(|own| own.kind() == RuleKind::Quality) {
                self.own_cards(&bracket.members());
            }
        }
        if !bracket.moved_down.is_empty() && self.page.meets(Idea::Heterogeneous) {
            self.page.say(msg!(
                "article-teach-heterogeneous",
                article = self.page.cite(Rule::Brackets)
            ));
        }
        self.page.argue(arguments.against_more_pairs(), None);
        let mut chosen = Vec::new();
        for stage in &outline.stages {
            self.limbo(stage, bracket, arguments);
            if !stage.s1.is_empty() {
                self.stage(stage, &mut chosen, arguments);
            }
        }
        if outline.incomplete.is_some() {
            self.page.argue(arguments.against_the_result(), None);
        } else {
            if sketch.depth == Depth::Reasons {
                self.acceptance(outline, arguments);
            }
            self.left_over(bracket);
        }
        self.page.add(arguments.table());
    }

    fn limbo(&mut self, stage: &StageOutline, bracket: &BracketFacts, arguments: &Arguments) {
        if stage.limbo.is_empty() {
            return;
        }
        let (unsuited, surplus) = arguments.limbo(stage);
        let turns = stage
            .turns
            .iter()
            .filter(|turn| unsuited.contains(&turn.player));
        turns
            .take(MOST_TURNS)
            .for_each(|turn| self.rejections(turn, &[], arguments));
        let page = &mut self.page;
        if !surplus.is_empty() {
            page.say(msg!("article-too-few", residents = stage.s2.len()));
        }
        let (players, article) = (stage.limbo, page.cite(Rule::Subgroups));
        if page.meets(Idea::Limbo) {
            let (moved, paired) = (bracket.moved_down.len(), stage.s1.len());
            page.say(msg!("article-teach-limbo", players, moved, paired, article));
        } else {
            page.say(msg!("article-limbo", players));
        }
        if !bracket.ends_the_round() && page.meets(Idea::SecondDownfloat) {
            page.say(msg!("article-teach-second-downfloat"));
        }
    }

    fn stage(&mut self, stage: &StageOutline, chosen: &mut Vec<Pair>, arguments: &Arguments) {
        if let (Stage::Remainder, &[first], &[second]) = (stage.stage, stage.s1, stage.s2)
            && self.page.knowledge.has(Idea::Remainder)
        {
            return self
                .page
                .say(msg!("article-leaves", pair = [first, second]));
        }
        self.subgroups(stage);
        if let Some(exchange) = stage.exchange {
            let mut fruitless = stage.turns.iter().filter(|turn| turn.opponent.is_none());
            match fruitless.find(|turn| {
                turn.rejected.len() == stage.s2.len() && stage.s1.contains(&turn.player)
            }) {
                Some(turn) => {
                    self.rejections(turn, chosen, arguments);
                    self.page
                        .say(msg!("article-nobody-suits", player = turn.player));
                }
                None => {
                    self.page.say(msg!("article-no-order"));
                    self.page
                        .argue(arguments.against_transposing(stage, chosen), None);
                }
            }
            let page = &mut self.page;
            if page.meets(Idea::Rule(Rule::Exchange)) {
                page.end_paragraph();
                page.say(msg!(
                    "article-teach-exchange",
                    article = page.cite(Rule::Exchange)
                ));
            }
            page.argue(arguments.against_exchanges(stage), None);
            let (s1, s2) = (sequence(exchange.s1), sequence(exchange.s2));
            page.say(msg!("article-exchanged", swap = swap(exchange), s1, s2));
        }
        let turns = Vec::from_iter(stage.paired_turns());
        let told = self.worth_telling(&turns);
        let is_told = |turn: &Turn| told.contains(&turn.player);
        for (place, run) in turns
            .chunk_by(|a, b| !is_told(a) && !is_told(b))
            .enumerate()
        {
            let pairs = Vec::from_iter(run.iter().filter_map(|turn| turn.pair()));
            if is_told(run[0]) {
                self.rejections(run[0], chosen, arguments);
                self.kept(run[0]);
            } else {
                self.page.say(
                    match (run.iter().all(|turn| turn.rejected.is_empty()), place) {
                        (true, 0) => msg!("article-in-order", pairs = in_order(&pairs)),
                        (true, _) => msg!(
                            "article-then",
                            pairs = in_order(&pairs),
                            count = pairs.len()
                        ),
                        _ if pairs.len() > MOST_PAIRS => {
                            msg!("article-further", count = pairs.len())
                        }
                        _ => msg!("article-likewise", pairs = in_order(&pairs)),
                    },
                );
            }
            chosen.extend(pairs);
        }
    }

    fn subgroups(&mut self, stage: &StageOutline) {
        let (page, s1, s2) = (&mut self.page, sequence(stage.s1), sequence(stage.s2));
        let [split, built] = [Rule::Subgroups, Rule::Candidate].map(|rule| page.cite(rule));
        let is_new = stage.stage != Stage::MovedDown && page.meets(Idea::Rule(Rule::Subgroups));
        if stage.stage == Stage::Remainder && page.meets(Idea::Remainder) {
            page.say(msg!("article-teach-remainder", article = built.clone()));
        }
        if is_new {
            page.say(msg!("article-teach-subgroups", article = split));
        }
        page.say(match stage.stage {
            Stage::Remainder => msg!("article-remainder", s1, s2),
            _ => msg!("article-subgroups", s1, s2),
        });
        if page.meets(Idea::Rule(Rule::Candidate)) {
            page.say(msg!("article-teach-candidate", article = built));
        }
    }

    /// The players whose search is told: the one who is asked about, or else those who show most that is new.
    fn worth_telling(&self, turns: &[&Turn]) -> Vec<PlayerId> {
        let asked = self.scene.commission.player;
        let concerns = |turn: &Turn, player| {
            turn.player == player
                || turn.opponent == Some(player)
                || turn.rejected.iter().any(|own| own.0 == player)
        };
        let is_new = |turn: &Turn| {
            (turn.rejected.iter()).any(|own| !self.page.knowledge.has(Idea::Rule(own.1.rule)))
        };
        let mut searching = Vec::from_iter(turns.iter().filter(|turn| !turn.rejected.is_empty()));
        searching.sort_by_key(|turn| {
            let is_theirs =
                asked.is_some_and(|own| turn.pair().is_some_and(|pair| pair.contains(&own)));
            (
                !is_theirs,
                !asked.is_some_and(|own| concerns(turn, own)),
                !is_new(turn),
            )
        });
        searching
            .iter()
            .take(MOST_TURNS)
            .map(|turn| turn.player)
            .collect()
    }

    fn rejections(&mut self, turn: &Turn, chosen: &[Pair], arguments: &Arguments) {
        let all = arguments.against(turn, chosen);
        let is_listed = all.len() > 1;
        if is_listed {
            self.page.say(msg!("article-tries", player = turn.player));
            self.page.end_paragraph();
        }
        for Argument {
            sentences,
            besides,
            reckoning,
        } in all
        {
            self.page.argue(sentences, reckoning);
            // A rule that never decides is shown where it at least counts.
            for (rule, sentence) in besides {
                if !self.deciding.contains(&rule) && self.page.knowledge.learn(Idea::Rule(rule)) {
                    self.page.say(sentence);
                    self.page.teach(rule, None);
                }
            }
            if is_listed {
                self.page.end_item();
            }
        }
    }

    fn kept(&mut self, turn: &Turn) {
        let (page, Some(pair @ [player, _])) = (&mut self.page, turn.pair()) else {
            return;
        };
        let sentence = match page.meets(Idea::Rule(Rule::Transposition)) {
            true => msg!(
                "article-teach-transposition",
                player,
                pair,
                article = page.cite(Rule::Transposition)
            ),
            false => msg!("article-kept", pair),
        };
        page.say(sentence);
    }

    /// That a candidate is perfect is said once. That it is not, where that teaches something.
    fn acceptance(&mut self, outline: &Outline, arguments: &Arguments) {
        if outline.bracket.accepted.pairs.is_empty() {
            return;
        }
        let (page, article) = (&mut self.page, self.key.article(outline.acceptance()));
        let Some(blemish) = outline.quality.iter().find(|own| own.is_blemish()) else {
            if page.meets(Idea::Rule(Rule::PerfectCandidate)) {
                page.say(msg!("article-teach-perfect", article));
            }
            return;
        };
        let rejected = outline.stages.iter().flat_map(StageOutline::rejections);
        let compared = rejected
            .map(|own| own.1.rule)
            .filter(|own| own.kind() == RuleKind::Quality)
            .min();
        let tempting = arguments.against_the_tempting();
        let higher = compared.filter(|&rule| rule < blemish.rule);
        let is_news = !page.knowledge.has(Idea::Rule(Rule::BestCandidate)) && compared.is_some()
            || higher.is_some_and(|own| page.is_first(own.slug()));
        if is_news || !tempting.is_empty() {
            page.argue(
                vec![msg!(
                    "article-imperfect",
                    fault = self.key.fault_of(blemish)
                )],
                None,
            );
            page.say(match higher {
                Some(rule) => msg!(
                    "article-lesser-fault",
                    higher = page.cite(rule),
                    lower = page.cite(blemish.rule),
                    article
                ),
                None => msg!("article-none-better", article),
            });
            page.argue(tempting, None);
            if page.meets(Idea::Rule(Rule::BestCandidate)) {
                page.set_apart(
                    msg!("article-box-criteria-title"),
                    vec![msg!("article-box-criteria")],
                );
            }
        }
    }

    fn left_over(&mut self, bracket: &BracketFacts) {
        let (page, left) = (&mut self.page, &bracket.accepted.downfloaters[..]);
        if left.is_empty() {
            return;
        }
        let (players, count) = (few_players(left), left.len());
        let rule = if bracket.ends_the_round() {
            Rule::Bye
        } else {
            Rule::Floats
        };
        let article = page.cite(rule);
        let points = self.scene.tournament.draft().scoring.pairing_bye;
        let sentence = match (rule, page.meets(Idea::Rule(rule))) {
            (Rule::Bye, true) => msg!("article-teach-bye", players, points, article),
            (Rule::Bye, false) => msg!("article-bye", players),
            (_, true) => msg!("article-teach-floats", players, count, article),
            _ if bracket.members().len() == 1 => msg!("article-floats-alone", players),
            _ => msg!("article-floats", players, count),
        };
        page.say(sentence);
    }
}
