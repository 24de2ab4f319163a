//! A decoded file of a layer, and places in it.

use std::borrow::Cow;
use std::sync::Arc;

use middlegate_formats::line_at;
use middlegate_script::{Diagnostic, SAVE_AS_UTF8, Span};
use middlegate_sources::Mistake;
use middlegate_sources::text::source_text;

use crate::{Decoded, Excerpt, Fault, Faults, Layer, Listing, Part, advice};

/// One decoded file of a layer.
#[derive(Clone, Debug)]
pub struct LayerFile {
    /// Its layer, counted from the bottom.
    pub layer: usize,
    /// Its path in the layer, in lower case.
    pub name: String,
    /// What messages call it.
    pub origin: String,
    /// Its content, or why it has none.
    pub part: Result<Part, String>,
}

impl LayerFile {
    /// Lists, reads and decodes every file of `layers`.
    pub fn read_all(layers: &[Layer]) -> Result<Vec<Self>, Faults> {
        Ok(Self::read_listed(layers, &Layer::list_all(layers)?))
    }

    /// Reads and decodes the files that [`Layer::list_all`] has found in `layers`.
    pub fn read_listed(layers: &[Layer], listings: &[Listing]) -> Vec<Self> {
        let mut files = Vec::new();
        for (index, (layer, listing)) in layers.iter().zip(listings).enumerate() {
            for (name, entry) in listing {
                let bytes = layer.read(&entry.path).map_err(Into::into);
                let part = bytes.and_then(|bytes| Part::read(name, &bytes));
                files.push(Self {
                    layer: index,
                    name: name.clone(),
                    origin: layer.describe(&entry.path),
                    part: part.map_err(|error| error.to_string()),
                });
            }
        }
        files
    }

    pub(crate) fn decoded(&self) -> Option<&Arc<Decoded>> {
        match &self.part {
            Ok(Part::Other(decoded)) => Some(decoded),
            _ => None,
        }
    }

    /// What the file decoded to, if it is sound and of the kind that makes a `T`.
    pub(crate) fn value<T: 'static>(&self) -> Option<&T> {
        self.decoded()?.value.as_ref().ok()?.downcast_ref()
    }

    pub(crate) fn text(&self) -> Cow<'_, str> {
        (self.decoded()).map_or(Cow::Borrowed(""), |decoded| {
            source_text(&self.name, &decoded.bytes)
        })
    }

    /// Why it could not be read or decoded; nothing if it could.
    pub(crate) fn flaws(&self) -> Vec<Fault> {
        match (&self.part, self.decoded().map(|decoded| &decoded.value)) {
            (Err(cause), _) => vec![self.fault(cause)],
            (_, Some(Err(mistakes))) => self.locate(mistakes),
            _ => Vec::new(),
        }
    }

    pub(crate) fn fault(&self, cause: impl ToString) -> Fault {
        Fault::new(&self.origin, cause)
    }

    /// The mistakes that a parser found in it.
    pub(crate) fn locate(&self, mistakes: &[Mistake]) -> Vec<Fault> {
        let locate = |Mistake { line, cause }: &Mistake| {
            advice::with_standard_name(self.fault_on(*line, advice::plain(cause)))
        };
        mistakes.iter().map(locate).collect()
    }

    /// A fault on a line or, with none, of the whole file.
    pub(crate) fn fault_on(&self, line: impl Into<Option<usize>>, cause: impl ToString) -> Fault {
        let Some(line) = line.into() else {
            return self.fault(cause);
        };
        let text = self.text();
        let excerpt = text.lines().nth(line.saturating_sub(1));
        let cause = cause.to_string();
        let code = excerpt.and_then(|line| line.split('#').next());
        let is_garbled = [code.unwrap_or_default(), &cause]
            .iter()
            .any(|text| text.contains(char::REPLACEMENT_CHARACTER));
        Fault {
            line: Some(line),
            help: is_garbled.then(|| SAVE_AS_UTF8.into()),
            excerpt: excerpt.map(|line| Excerpt::new(line, None).into()),
            ..self.fault(cause)
        }
    }

    /// A fault on the first line that has `word` outside a comment, or else of the whole file.
    pub(crate) fn fault_near(&self, word: &str, cause: impl ToString) -> Fault {
        let (text, word) = (self.text().to_lowercase(), word.to_lowercase());
        let has_word = |line: &str| {
            line.split('#')
                .next()
                .is_some_and(|code| code.contains(&word))
        };
        let index = text.lines().position(has_word);
        self.fault_on(index.map(|index| index + 1), cause)
    }

    pub(crate) fn fault_at(&self, span: &Span, cause: impl ToString) -> Fault {
        let text = self.text();
        let at = text.floor_char_boundary(span.start);
        let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
        let line = text[start..].lines().next().unwrap_or_default();
        let marked = at - start..span.end.max(at) - start;
        Fault {
            line: Some(line_at(&text, at)),
            excerpt: Some(Excerpt::new(line, Some(marked)).into()),
            ..self.fault(cause)
        }
    }

    /// The faults that the event language found in it.
    pub(crate) fn diagnose(&self, errors: &[Diagnostic]) -> Vec<Fault> {
        let diagnose = |error: &Diagnostic| Fault {
            help: error.help.clone(),
            ..self.fault_at(&error.span, &error.message)
        };
        errors.iter().map(diagnose).collect()
    }
}
