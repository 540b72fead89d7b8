//! Every sentence of hanoi, in one Fluent catalogue for each language.
//!
//! Other crates say things as values of enums that [`messages!`] declares. A [`Voice`] turns them
//! into text. It knows the language, what the front end calls its options, and the pegs' names.
//!
//! ```
//! use hanoi_words::{Language, Voice, Worded, messages};
//!
//! messages! {
//!     /// The catalogues have this message as `Notice-Passes`.
//!     pub enum Notice {
//!         Passes { runs: u32 },
//!     }
//! }
//! let chinese = Voice::new(Language::Chinese, |_, _| None);
//! assert_eq!(Notice::Passes { runs: 1 }.to_string(), "ok: right on 1 input");
//! assert_eq!(Notice::Passes { runs: 2000 }.words(&chinese), "通过：2,000 组输入全部正确");
//! ```

mod language;
mod text;
mod values;
mod voice;

pub use language::Language;
pub use text::{centred, excerpt, grouped, guarded_cell, padded, printable, table, width, wrapped};
pub use values::{Clauses, Line, Shared};
pub use voice::{OptionNames, Voice, Worded};

/// The id of a message in the catalogues, and the variables that it may use.
pub type Signature = (&'static str, &'static [&'static str]);

/// Declares an enum whose variants are messages. The catalogues have each as `Enum-Variant`, with
/// its fields as variables. The enum is [`Worded`], and displays in the [plain](Voice::plain) voice.
#[macro_export]
macro_rules! messages {
    ($(
        $(#[$meta:meta])*
        $vis:vis enum $name:ident {
            $($variant:ident $({ $($field:ident: $type:ty),* $(,)? })?),* $(,)?
        }
    )*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[allow(missing_docs, reason = "the English catalogue says what each variant means")]
        $vis enum $name {
            $($variant $({ $($field: $type),* })?),*
        }

        impl $name {
            /// Every message of this enum, for checking the catalogues.
            #[allow(dead_code, reason = "only tests read it")]
            pub const SIGNATURES: &[$crate::Signature] = &[$((
                concat!(stringify!($name), "-", stringify!($variant)),
                &[$($(stringify!($field)),*)?],
            )),*];
        }

        impl $crate::Worded for $name {
            fn words(&self, voice: &$crate::Voice) -> String {
                match self {$(
                    $name::$variant $({ $($field),* })? => voice.message(
                        concat!(stringify!($name), "-", stringify!($variant)),
                        &[$($((stringify!($field), $field)),*)?],
                    ),
                )*}
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&$crate::Worded::words(self, $crate::Voice::plain()))
            }
        }
    )*};
}

/// Lets messages hold values of these types, which are written the same in every language.
#[macro_export]
macro_rules! worded_as_displayed {
    ($($type:ty),*) => {$(
        impl $crate::Worded for $type {
            fn words(&self, _: &$crate::Voice) -> String {
                self.to_string()
            }
        }
    )*};
}
