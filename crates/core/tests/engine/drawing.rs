use crate::oracle::*;
use hanoi_core::{Budget, Error, Position, ReadOptions, Timeline, UBig};
use hanoi_draw::{Picture, Scene};
use std::collections::HashSet;

const PICTURES: [Picture; 4] = [Picture::Animation, Picture::Still, Picture::Steps, Picture::Graph];

fn drawn(words: &str, picture: Picture) -> hanoi_core::Result<String> {
    Scene::new(Timeline::of_plan(&puzzle(words), &plan(words))).draw(picture)
}

#[test]
fn every_svg_is_well_formed_and_has_no_script() {
    let mut cases = Cases(14);
    cases.check(60, |choices| {
        let (puzzle, plan) = choices.solvable();
        for picture in
            PICTURES.into_iter().filter(|&picture| picture != Picture::Graph || puzzle.pegs() == 3)
        {
            let svg = Scene::new(Timeline::of_plan(&puzzle, &plan)).draw(picture).unwrap();
            let document = roxmltree::Document::parse(&svg).unwrap();
            assert!(!svg.contains("script") && !svg.contains("NaN"), "{puzzle}");
            for node in document.descendants().filter(|node| node.has_attribute("keyTimes")) {
                let times: Vec<f64> = node
                    .attribute("keyTimes")
                    .unwrap()
                    .split(';')
                    .map(|time| time.parse().unwrap())
                    .collect();
                assert!(times.is_sorted() && times[0] == 0.0 && times[times.len() - 1] <= 1.0);
                assert_eq!(node.attribute("values").unwrap().split(';').count(), times.len());
            }
        }
    });
}

#[test]
fn a_sheet_has_every_step_and_the_graph_every_position() {
    let sheet = drawn("3", Picture::Steps).unwrap();
    assert!(
        sheet.matches("class=\"disk\"").count() == 8 * 3
            && sheet.contains("Move 7: disk 1 from A to C")
    );
    // Adjacent moves visit every position once, each one edge from the last.
    let graph = drawn("4 rules=adjacent", Picture::Graph).unwrap();
    let points =
        graph.split("points=\"").nth(1).unwrap().split('"').next().unwrap().split_whitespace();
    let points: Vec<(f64, f64)> = points
        .map(|point| point.split_once(',').unwrap())
        .map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap()))
        .collect();
    let lengths: Vec<f64> = points
        .windows(2)
        .map(|pair| (pair[0].0 - pair[1].0).hypot(pair[0].1 - pair[1].1))
        .collect();
    assert!(lengths.len() == 80 && lengths.iter().all(|length| (length - lengths[0]).abs() < 0.1));
}

#[test]
fn a_long_solution_is_refused_but_any_slice_is_drawn() {
    assert!(
        matches!(drawn("11", Picture::Animation), Err(Error::Limit(message)) if message.to_string().contains("'skip' and 'limit'"))
    );
    assert!(matches!(drawn("7", Picture::Graph), Err(Error::Limit(_))));
    let (puzzle, plan) = (puzzle("64"), plan("64"));
    let mut scene = Scene::new(Timeline::of_plan(&puzzle, &plan));
    (scene.skip, scene.limit) = ((UBig::ONE << 63) - 1u8, Some(2u8.into()));
    for picture in [Picture::Animation, Picture::Steps] {
        assert!(
            scene
                .draw(picture)
                .unwrap()
                .contains("Move 9,223,372,036,854,775,808: disk 64 from A to C")
        );
    }
}

#[test]
fn names_and_quoted_input_stay_text() {
    let puzzle = puzzle("2");
    let report = puzzle
        .verify_and_keep(
            &b"A->C\nA->C </script><img src=x>"[..],
            &ReadOptions::default(),
            &Budget::default(),
        )
        .unwrap();
    let mut scene = Scene::new(Timeline::of_attempt(&puzzle, &report));
    scene.names = "<img>,\"&,{script}".parse().ok();
    for picture in PICTURES {
        let svg = scene.draw(picture).unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        assert!(
            document
                .descendants()
                .any(|node| node.text().is_some_and(|text| text.contains("<img>")))
        );
    }
}

fn attempt(words: &str, moves: &str) -> (hanoi_core::Puzzle, hanoi_core::Report) {
    let (puzzle, options) = (puzzle(words), ReadOptions::default());
    let report = puzzle.verify_and_keep(moves.as_bytes(), &options, &Budget::default()).unwrap();
    (puzzle, report)
}

fn number(node: roxmltree::Node, attribute: &str) -> f64 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

fn of_class<'a>(
    document: &'a roxmltree::Document,
    class: &'a str,
) -> impl Iterator<Item = roxmltree::Node<'a, 'a>> {
    let has_class = move |node: &roxmltree::Node| {
        node.attribute("class").is_some_and(|all| all.split(' ').any(|one| one == class))
    };
    document.descendants().filter(has_class)
}

#[test]
fn every_picture_of_a_wrong_attempt_shows_the_illegal_move() {
    for (moves, why) in
        [("AB AC AC", "disk 3 cannot go on the smaller disk 2"), ("AB AC AD", "no such peg")]
    {
        let (puzzle, report) = attempt("3", moves);
        let mut scene = Scene::new(Timeline::of_attempt(&puzzle, &report));
        for picture in
            [Picture::Animation, Picture::Steps, Picture::Graph, Picture::Dot, Picture::GraphMl]
        {
            assert!(scene.draw(picture).unwrap().contains(why), "{picture:?}");
        }
        assert!(scene.film().unwrap().frames.last().unwrap().svg.contains(why));
        scene.limit = Some(2u8.into());
        assert!(!scene.draw(Picture::Steps).unwrap().contains(why));
        for (at, is_shown) in [(2u8, false), (3, true)] {
            scene.skip = at.into();
            assert_eq!(scene.draw(Picture::Still).unwrap().contains(why), is_shown);
        }
    }
}

#[test]
fn a_sheet_is_a_slide_and_sixteen_panels_are_four_by_four() {
    for words in ["1", "3", "4", "3 rules=adjacent", "5 pegs=6"] {
        let svg = drawn(words, Picture::Steps).unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let root = document.root_element();
        assert_eq!(9.0 * number(root, "width"), 16.0 * number(root, "height"));
        let across = of_class(&document, "panel")
            .map(|panel| panel.attribute("transform").unwrap().split(' ').next());
        assert!(words != "4" || across.collect::<HashSet<_>>().len() == 4);
    }
}

#[test]
fn the_tree_has_the_calls_of_the_outline_side_by_side_and_marks_the_stack() {
    let mut cases = Cases(16);
    cases.check(60, |choices| {
        let (puzzle, plan) = choices.solvable();
        if plan.is_empty() {
            return;
        }
        let (mut scene, depth) = (Scene::new(Timeline::of_plan(&puzzle, &plan)), choices.below(4));
        let step = UBig::from(1 + choices.below(plan.moves().count().min(12)));
        (scene.depth, scene.skip) = (Some(depth), step.clone());
        let svg = scene.draw(Picture::Tree).unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let calls = hanoi_explain::Calls::new(&puzzle, &plan);
        let stack = calls.stack(&step).unwrap().len();
        let hanging = usize::from(stack > depth + 1);
        assert_eq!(
            of_class(&document, "call").count(),
            calls.outline(depth).unwrap().len() + hanging
        );
        assert_eq!(of_class(&document, "marked").count(), stack.min(depth + 1) + hanging);
        let boxes = document.descendants().filter(|node| node.has_tag_name("rect"));
        let mut boxes: Vec<[f64; 3]> =
            boxes.map(|node| ["y", "x", "width"].map(|name| number(node, name))).collect();
        boxes.sort_by(|a, b| a.partial_cmp(b).unwrap());
        assert!(
            boxes.windows(2).all(|two| two[0][0] < two[1][0] || two[0][1] + two[0][2] < two[1][1])
        );
    });
}

#[test]
fn the_graph_as_data_has_exactly_the_legal_moves_and_the_way() {
    let mut cases = Cases(17);
    cases.check(40, |choices| {
        let (puzzle, plan) = choices.solvable();
        let scene = Scene::new(Timeline::of_plan(&puzzle, &plan));
        let (xml, dot) = (scene.draw(Picture::GraphMl).unwrap(), scene.draw(Picture::Dot).unwrap());
        let document = roxmltree::Document::parse(&xml).unwrap();
        let all = |tag| document.descendants().filter(move |node| node.has_tag_name(tag));
        let places = |node: roxmltree::Node, name| {
            Position::parse(node.attribute(name).unwrap()).unwrap().places()
        };
        let is_directed =
            all("graph").any(|graph| graph.attribute("edgedefault") == Some("directed"));
        let mut found = HashSet::new();
        for edge in all("edge") {
            let (from, to) = (places(edge, "source"), places(edge, "target"));
            assert!(
                found.insert((from.clone(), to.clone()))
                    && (is_directed || found.insert((to, from)))
            );
        }
        let mut legal = HashSet::new();
        for (from, (a, b, _)) in all("node")
            .flat_map(|node| puzzle.rules().arcs().map(move |arc| (places(node, "id"), arc)))
        {
            if let Some(disk) = movable(&from, a, b) {
                let mut to = from.clone();
                to[disk] = b;
                legal.insert((from, to));
            }
        }
        assert_eq!(all("node").count(), puzzle.pegs().pow(puzzle.sizes() as u32));
        assert_eq!(found, legal, "{puzzle}");
        assert_eq!(dot.matches("disk=").count(), all("edge").count());
        assert_eq!(dot.matches("step=").count(), plan.moves().count());
    });
}

#[test]
fn a_sheet_rings_the_disk_that_has_moved() {
    for words in ["3", "2 copies=2", "g,r/b/ to=b/r/g heights=3,2,1"] {
        let svg = drawn(words, Picture::Steps).unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        assert_eq!(UBig::from(of_class(&document, "moved").count()), *plan(words).len());
        for (mark, mv) in of_class(&document, "moved").zip(plan(words).moves()) {
            let place = mark.last_child().unwrap().attribute("transform");
            let disk = mark.prev_siblings().find(|disk| disk.attribute("transform") == place);
            let label = disk.unwrap().last_child().unwrap().text().unwrap();
            assert!(mv.disk.to_string().ends_with(label), "{words}: {mv}");
        }
    }
}

#[test]
fn the_key_of_a_worksheet_solves_its_puzzles_on_pages_of_its_own() {
    let tasks = ["3", "3,1/2/ to=//3,2,1", "8", "4 to=B"].map(|words| (puzzle(words), plan(words)));
    let pages = hanoi_draw::worksheet(&tasks, hanoi_core::Voice::plain()).unwrap();
    let key = pages.iter().position(|page| page.contains("Answer key")).unwrap();
    let (mut disks, mut boxes, mut moves) = (0, 0, Vec::new());
    for (number, page) in pages.iter().enumerate() {
        let document = roxmltree::Document::parse(page).unwrap();
        let [pictured, answered] = ["disk", "move"].map(|class| of_class(&document, class).count());
        assert_eq!((pictured > 0, answered > 0), (number < key, number >= key));
        disks += pictured;
        boxes += if number < key { of_class(&document, "box").count() } else { 0 };
        moves.extend(of_class(&document, "move").map(|node| node.text().unwrap().to_string()));
    }
    assert!(disks == 2 * (3 + 3 + 8 + 4) && boxes > moves.len());
    for (puzzle, plan) in &tasks {
        let own: Vec<String> = moves.drain(..plan.moves().count()).collect();
        let report =
            puzzle.verify(own.join("\n").as_bytes(), &ReadOptions::default(), &Budget::default());
        assert_eq!(report.unwrap().verdict, hanoi_core::Verdict::Optimal);
    }
}
