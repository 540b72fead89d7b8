//! Why the command cannot go on. Each cause keeps its type until it is put into words.

use crate::interrupt;
use crate::words::{Complaint, Usage};
use hanoi_core::{Failure, Headline, Voice, Worded};
use hanoi_words::Shared;
use std::io;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    Engine(hanoi_core::Error),
    System(io::Error),
    Complaint(Box<Complaint>),
    /// Any other message, which no code has to tell from the rest.
    Other(Shared),
}

impl Worded for Error {
    fn words(&self, voice: &Voice) -> String {
        match self {
            // A reader or a writer can tell of a signal only as a failure of the system.
            Error::System(_) | Error::Engine(hanoi_core::Error::Io(_))
                if interrupt::exit_code().is_some() =>
            {
                Failure::Cancelled.words(voice)
            }
            Error::Engine(error) => error.words(voice),
            Error::System(error) => Failure::from(error).words(voice),
            Error::Complaint(complaint) => complaint.words(voice),
            Error::Other(message) => message.words(voice),
        }
    }
}

impl From<hanoi_core::Error> for Error {
    fn from(error: hanoi_core::Error) -> Error {
        Error::Engine(error)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        Error::System(error)
    }
}

impl From<Complaint> for Error {
    fn from(complaint: Complaint) -> Error {
        Error::Complaint(complaint.into())
    }
}

/// Lets `?` take these messages as errors.
macro_rules! other_errors {
    ($($type:ty),*) => {$(
        impl From<$type> for Error {
            fn from(message: $type) -> Error {
                Error::Other(Shared::new(message))
            }
        }
    )*};
}
other_errors!(hanoi_judge::Error, Usage, Headline);

impl Error {
    /// The error of a library, which has its messages only in English.
    pub fn of_library(error: impl std::fmt::Display) -> Error {
        Error::Other(Shared::new(error.to_string()))
    }
}

/// Lets `?` take the errors of the libraries that are called in many places.
macro_rules! library_errors {
    ($($type:ty),*) => {$(
        impl From<$type> for Error {
            fn from(error: $type) -> Error {
                Error::of_library(error)
            }
        }
    )*};
}
library_errors!(serde_json::Error, gif::EncodingError, resvg::usvg::Error, csv::Error);

/// An error as a part of a message.
pub fn cause(error: impl Into<Error>) -> Shared {
    Shared::new(error.into())
}

/// Returns this error.
macro_rules! bail {
    ($error:expr) => {
        return Err($crate::error::Error::from($error))
    };
}
pub(crate) use bail;

/// Returns this error unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $error:expr $(,)?) => {
        if !$condition {
            $crate::error::bail!($error);
        }
    };
}
pub(crate) use ensure;
