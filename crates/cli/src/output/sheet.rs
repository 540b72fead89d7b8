//! Tables as CSV files, in which users' text stays text when a spreadsheet opens them.

use crate::error::Result;
use hanoi_words::guarded_cell;

/// A cell that a spreadsheet shows as text, or as the number that it is.
fn guarded(cell: &str) -> String {
    if cell.parse().is_ok_and(f64::is_finite) { cell.into() } else { guarded_cell(cell) }
}

/// The whole file for some `rows`. Excel reads it as UTF-8 only if it begins with a byte-order mark.
pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.iter().map(|cell| guarded(cell)))?;
    }
    let file = writer.into_inner().map_err(|error| error.into_error())?;
    Ok(if file.is_ascii() { file } else { ["\u{feff}".as_bytes(), &file].concat() })
}

#[test]
fn no_part_of_a_cell_is_left_as_a_formula() {
    let row = ["=1+1", " @a", "a;=b", "a;\"+b", "-5", "-inf", "a,b", "a-b"].map(String::from);
    let file = String::from_utf8(csv([row.into()]).unwrap()).unwrap();
    assert_eq!(file, "'=1+1,' @a,a;'=b,\"a;'\"\"+b\",-5,'-inf,\"a,b\",a-b\n");
}
