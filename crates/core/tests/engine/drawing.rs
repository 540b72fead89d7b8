use crate::oracle::*;
use hanoi_core::{Budget, Error, Picture, ReadOptions, Scene, UBig};

const PICTURES: [Picture; 4] = [Picture::Animation, Picture::Still, Picture::Steps, Picture::Graph];

fn drawn(words: &str, picture: Picture) -> hanoi_core::Result<String> {
    Scene::of_plan(&puzzle(words), &plan(words)).draw(picture)
}

#[test]
fn every_svg_is_well_formed_and_has_no_script() {
    let mut dice = Dice::new(14);
    for (puzzle, plan) in (0..60).map(|_| dice.solvable()) {
        for picture in
            PICTURES.into_iter().filter(|&picture| picture != Picture::Graph || puzzle.pegs() == 3)
        {
            let svg = Scene::of_plan(&puzzle, &plan).draw(picture).unwrap();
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
    }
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
        matches!(drawn("11", Picture::Animation), Err(Error::Limit(message)) if message.contains("--skip and --limit"))
    );
    assert!(matches!(drawn("7", Picture::Graph), Err(Error::Limit(_))));
    let (puzzle, plan) = (puzzle("64"), plan("64"));
    let mut scene = Scene::of_plan(&puzzle, &plan);
    (scene.skip, scene.limit) = ((UBig::ONE << 63) - 1u8, Some(2u8.into()));
    for picture in [Picture::Animation, Picture::Steps, Picture::Page] {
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
    let mut scene = Scene::of_attempt(&puzzle, &report);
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
    let page = scene.draw(Picture::Page).unwrap();
    assert!(!page.contains("<img") && page.matches("</script>").count() == 2);
    assert!(page.contains("class=\"waste\"") && page.contains("class=\"illegal\""));
}
