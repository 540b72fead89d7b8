//! Puzzles on sheets of A4 paper, with room for the answers, and then their key.

use super::canvas::Canvas;
use super::ink::{INK, round, text_width, translation};
use super::phrases::Sheet;
use super::{said, svg};
use hanoi_core::{Move, Peg, Plan, Position, Puzzle, Result, too_much};
use hanoi_words::{Voice, Worded, wrapped};
use maud::{Markup, html};

/// The size of a page and of its margins, in points.
const PAGE: (f64, f64) = (595.0, 842.0);
const MARGIN: f64 = 42.0;
const WIDTH: f64 = PAGE.0 - 2.0 * MARGIN;

/// The most room for the picture of one position.
const PICTURE: (f64, f64) = (240.0, 120.0);

/// An answer is a table with one box for each move.
const COLUMNS: usize = 10;
const ROW: f64 = 22.0;

const TEXT: f64 = 10.5;
const BLACK: &str = "#111";

/// With these limits, one puzzle and its boxes fit on a page, and the numbers on the disks can be read.
const MOST_MOVES: usize = 255;
const MOST_DISKS: usize = 10;
const MOST_PEGS: usize = 6;

/// A stretch of a page that stays together. It is drawn from the point (0, 0) down.
#[derive(Default)]
struct Block {
    height: f64,
    parts: Vec<Markup>,
}

impl Block {
    /// Adds something of this height, which is drawn from (0, 0) down.
    fn add(&mut self, height: f64, part: Markup) {
        self.parts.push(html! { g transform=(translation((0.0, round(self.height)))) { (part) } });
        self.height += height;
    }

    fn paragraph(&mut self, text: &str, size: f64, weight: u16) {
        // The width of a text is estimated for a wide font, so whole lines come out a little shorter.
        for line in wrapped(text, (1.08 * WIDTH / text_width("x", size)) as usize) {
            let line = html! {
                text y=(size) font-size=(size) font-weight=(weight) text-anchor="start" fill=(BLACK) { (line) }
            };
            self.add(1.45 * size, line);
        }
    }

    /// So many numbered boxes, the first of which hold these `moves`.
    fn boxes(&mut self, boxes: usize, moves: &[Move], voice: &Voice) {
        let width = round(WIDTH / COLUMNS as f64);
        let drawn = html! {
            @for index in 0..boxes {
                @let corner = (round(width * (index % COLUMNS) as f64), ROW * (index / COLUMNS) as f64);
                g.box transform=(translation(corner)) {
                    rect width=(width) height=(ROW) fill="none" stroke=(INK) stroke-width="0.5" {}
                    text x="2" y="7" font-size="6" text-anchor="start" { (index + 1) }
                    @if let Some(Move { from, to, .. }) = moves.get(index) {
                        text.move x=(width / 2.0 + 3.0) y="16" font-size=(TEXT) fill=(BLACK) {
                            (from.words(voice)) "→" (to.words(voice))
                        }
                    }
                }
            }
        };
        self.add(ROW * boxes.div_ceil(COLUMNS) as f64 + 14.0, drawn);
    }
}

/// A puzzle with its number, its start and its goal side by side, and the empty boxes.
fn question(number: usize, puzzle: &Puzzle, plan: &Plan, moves: usize, voice: &Voice) -> Block {
    let start = plan.start();
    let goal = plan.at(plan.len()).map_or_else(|| start.clone(), |(_, goal)| goal);
    let names = Peg::all(start.pegs()).map(|peg| peg.words(voice)).collect();
    let canvas = Canvas::new(puzzle.rules(), start, names);
    // No disk travels here, so the room for that is left out.
    let height = canvas.height - canvas.lift;
    let scale = round((PICTURE.0 / canvas.width).min(PICTURE.1 / height));
    let picture = |left: f64, position: &Position, heading: Sheet| {
        html! {
            text x=(left) y=(TEXT) font-size=(TEXT) font-weight="700" text-anchor="start" fill=(BLACK) {
                (said(&heading, voice))
            }
            g transform={ (translation((left, round(TEXT - scale * canvas.lift)))) " scale(" (scale) ")" } {
                (canvas.backdrop()) (canvas.disks(position))
            }
        }
    };
    let mut block = Block::default();
    let pictures = html! {
        (picture(0.0, start, Sheet::Start { number })) (picture(WIDTH - PICTURE.0, &goal, Sheet::Goal))
    };
    block.add(TEXT + scale * height + 4.0, pictures);
    // There is room for a longer answer too, so the boxes do not tell the length of the best one.
    block.boxes((moves + COLUMNS / 2).next_multiple_of(COLUMNS), &[], voice);
    block
}

fn answer(number: usize, puzzle: &Puzzle, plan: &Plan, voice: &Voice) -> Block {
    let (mut block, count) = (Block::default(), plan.count());
    let size = puzzle.rules().size(count.moves.clone(), count.cost.clone());
    block.paragraph(&said(&Sheet::Answer { number, size }, voice), TEXT, 700);
    let moves: Vec<Move> = plan.moves().collect();
    block.boxes(moves.len(), &moves, voice);
    block
}

fn heading(title: Sheet, paragraphs: &[String], voice: &Voice) -> Block {
    let mut block = Block::default();
    block.paragraph(&said(&title, voice), 18.0, 700);
    for paragraph in paragraphs {
        block.height += 7.0;
        block.paragraph(paragraph, TEXT, 400);
    }
    block.height += 14.0;
    block
}

/// The blocks on as many pages as they need.
fn paged(blocks: Vec<Block>) -> Vec<Block> {
    let mut pages = vec![Block::default()];
    for Block { height, parts } in blocks {
        if pages.last().is_some_and(|page| page.height + height > PAGE.1 - 2.0 * MARGIN + 14.0) {
            pages.push(Block::default());
        }
        let page = pages.last_mut().expect("there is a first page");
        page.add(height, html! { @for part in parts { (part) } });
    }
    pages
}

/// The SVG of each page of a worksheet, for puzzles that share their rules. The key begins on a new page.
pub fn worksheet(tasks: &[(Puzzle, Plan)], voice: &Voice) -> Result<Vec<String>> {
    let (mut questions, mut answers) = (Vec::new(), Vec::new());
    if let Some((puzzle, _)) = tasks.last() {
        let rules: String = puzzle.instructions().iter().map(|part| said(part, voice)).collect();
        let (from, to, _) = puzzle.rules().arcs().next().unwrap_or_default();
        let task = Sheet::Task { priced: puzzle.rules().has_costs(), from, to };
        let paragraphs = [said(&Sheet::Pupil, voice), rules, said(&task, voice)];
        questions.push(heading(Sheet::Title, &paragraphs, voice));
        answers.push(heading(Sheet::Key, &[said(&Sheet::OtherAnswers, voice)], voice));
    }
    for (number, (puzzle, plan)) in (1..).zip(tasks) {
        let fits = plan.start().disks() <= MOST_DISKS && puzzle.pegs() <= MOST_PEGS;
        let Some(moves) = plan.len().try_into().ok().filter(|&moves| fits && moves <= MOST_MOVES)
        else {
            too_much!(Worksheet { disks: MOST_DISKS, pegs: MOST_PEGS, moves: MOST_MOVES });
        };
        questions.push(question(number, puzzle, plan, moves, voice));
        answers.push(answer(number, puzzle, plan, voice));
    }
    let page = |page: Block| {
        let body = html! { g transform=(translation((MARGIN, MARGIN))) { @for part in page.parts { (part) } } };
        svg::titled(&Sheet::Title, voice, PAGE, body)
    };
    Ok([questions, answers].into_iter().flat_map(paged).map(page).collect())
}
