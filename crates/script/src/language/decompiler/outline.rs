//! Steps to nested `if` and `else`, with `goto` for the branches that cross.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    braced,
    branches::{Action, Step},
    opened,
};
use crate::language::identifiers;

/// Deeper branches become `goto`s.
const MAX_DEPTH: usize = 16;
/// How many words of a text name the mark before it.
const MARK_WORDS: usize = 3;

enum Node<'a> {
    /// The place of the next instruction, where a mark goes if one is needed.
    Place(usize),
    Do(&'a str),
    /// `goto`, with or without a test.
    Goto(Option<String>, usize),
    If {
        test: String,
        body: Vec<Node<'a>>,
        otherwise: Vec<Node<'a>>,
    },
}

/// The statements of a script of `len` instructions.
pub(super) fn statements(steps: &[Step], len: usize) -> Vec<String> {
    let mut targets = BTreeSet::new();
    let mut nodes = nest(steps, len, 0, &mut targets);
    nodes.push(Node::Place(len));
    let labels: Vec<_> = targets
        .iter()
        .map(|&target| caption(from(steps, target)))
        .collect();
    let names = identifiers("at", labels.iter().map(String::as_str));
    write(&nodes, &targets.into_iter().zip(names).collect(), 1)
}

/// The steps from `place` on.
fn from(steps: &[Step], place: usize) -> &[Step] {
    &steps[steps.partition_point(|step| step.start < place)..]
}

/// A few words on what these steps begin with: its text, or else the statement's first word.
fn caption(steps: &[Step]) -> String {
    let text = match steps.first().map(|step| &step.action) {
        None => "done",
        Some(Action::Branch { .. }) => "next test",
        Some(Action::Do(statement)) if statement == "end" => "done",
        Some(Action::Do(statement)) => match statement.split_once('"') {
            Some((_, text)) => text,
            None => statement.split(' ').next().unwrap_or(statement),
        },
    };
    let words = text
        .split_whitespace()
        .filter(|word| word.contains(char::is_alphanumeric));
    words.take(MARK_WORDS).collect::<Vec<_>>().join(" ")
}

/// Outlines the steps that run up to the place `end`, and notes where each `goto` leads.
fn nest<'a>(
    mut steps: &'a [Step],
    end: usize,
    depth: usize,
    targets: &mut BTreeSet<usize>,
) -> Vec<Node<'a>> {
    let mut nodes = Vec::new();
    while let Some((step, rest)) = steps.split_first() {
        nodes.push(Node::Place(step.start));
        steps = rest;
        // A block that an earlier `goto` enters would mislead.
        let fits = |target| {
            target <= end
                && depth < MAX_DEPTH
                && targets.range(step.start + 1..target).next().is_none()
        };
        nodes.push(match step.action {
            Action::Do(ref statement) => Node::Do(statement),
            Action::Branch {
                test: Some(ref test),
                target,
            } if fits(target) => {
                steps = from(rest, target);
                let mut inside = &rest[..rest.len() - steps.len()];
                let (mut body_end, mut else_end) = (target, target);
                if let [
                    before @ ..,
                    Step {
                        start,
                        action:
                            Action::Branch {
                                test: None,
                                target: over,
                            },
                    },
                ] = inside
                    && *over > target
                    && fits(*over)
                {
                    (inside, body_end, else_end) = (before, *start, *over);
                }
                let mut body = nest(inside, body_end, depth + 1, targets);
                if body_end < target {
                    body.push(Node::Place(body_end));
                }
                let after = from(steps, else_end);
                let otherwise = nest(
                    &steps[..steps.len() - after.len()],
                    else_end,
                    depth + 1,
                    targets,
                );
                steps = after;
                Node::If {
                    test: test.clone().negated().to_string(),
                    body,
                    otherwise,
                }
            }
            Action::Branch { ref test, target } => {
                targets.insert(target);
                Node::Goto(test.as_ref().map(ToString::to_string), target)
            }
        });
    }
    nodes
}

fn write(nodes: &[Node], marks: &BTreeMap<usize, String>, depth: usize) -> Vec<String> {
    let statement = |node: &Node| match node {
        Node::Place(place) => marks.get(place).map(|name| format!("{name}:")),
        Node::Do(statement) => Some((*statement).to_owned()),
        Node::Goto(None, target) => Some(format!("goto {}", marks[target])),
        Node::Goto(Some(test), target) => Some(braced(
            &format!("if {test}"),
            &[format!("goto {}", marks[target])],
            depth,
        )),
        Node::If {
            test,
            body,
            otherwise,
        } => {
            let (head, body) = (format!("if {test}"), write(body, marks, depth + 1));
            Some(match write(otherwise, marks, depth + 1).as_slice() {
                [] => braced(&head, &body, depth),
                [only] if only.starts_with("if ") => {
                    format!("{} else {only}", opened(&head, &body))
                }
                otherwise => format!("{} {}", opened(&head, &body), opened("else", otherwise)),
            })
        }
    };
    nodes.iter().filter_map(statement).collect()
}
