//! Collects faults and remarks.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::Level;
use crate::{Fault, FileKind, Finding, LayerFile, Report, Role, Severity};

/// How many remarks on one topic one layer gets, before the rest are only counted.
const MAX_REMARKS: usize = 10;
/// How many errors of one kind are spelled out.
const MAX_ERRORS: usize = 100;

/// What a run of remarks is about.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Topic(pub Severity, pub &'static str);

const CONFLICTS: Topic = Topic(Severity::Warning, "records that another mod changes too");

/// What has been found so far.
#[derive(Default)]
pub(crate) struct Log<'a> {
    /// What keeps the content from loading.
    pub faults: Vec<Fault>,
    seen: HashSet<(String, Option<usize>, String)>,
    remarks: Vec<Finding>,
    /// For each layer and topic, how many remarks there were, and the file of the last.
    counts: BTreeMap<(usize, Topic), (usize, String)>,
    /// The file that last gave each record.
    claims: HashMap<String, (Role, &'a LayerFile)>,
}

impl<'a> Log<'a> {
    /// Notes a fault once, however many things stumble over it.
    pub fn fail(&mut self, fault: Fault) {
        if self.faults.len() < MAX_ERRORS
            && (self.seen).insert((fault.file.clone(), fault.line, fault.cause.clone()))
        {
            self.faults.push(fault);
        }
    }

    /// The value, or `None` after noting the faults.
    pub fn keep<T>(&mut self, result: Result<T, Vec<Fault>>) -> Option<T> {
        let note = |faults: Vec<_>| faults.into_iter().for_each(|fault| self.fail(fault));
        result.map_err(note).ok()
    }

    /// Notes why a file could not be decoded. Returns whether it could.
    pub fn admit(&mut self, file: &LayerFile) -> bool {
        let flaws = file.flaws();
        self.keep(if flaws.is_empty() { Ok(()) } else { Err(flaws) })
            .is_some()
    }

    /// Notes something that only `check` reports. Finding a line takes time, so it is not done for
    /// a remark that will only be counted.
    pub fn remark(&mut self, topic: Topic, file: &LayerFile, fault: impl FnOnce() -> Fault) {
        self.remark_on(topic, file.layer, &file.origin, fault);
    }

    /// As [`Self::remark`], on what is not a file of content.
    pub fn remark_on(
        &mut self,
        topic: Topic,
        layer: usize,
        origin: &str,
        fault: impl FnOnce() -> Fault,
    ) {
        let (count, last) = self.counts.entry((layer, topic)).or_default();
        *count += 1;
        origin.clone_into(last);
        if *count <= topic.limit() {
            let (severity, fault) = (topic.0, fault());
            self.remarks.push(Finding { severity, fault });
        }
    }

    /// Notes that a file gives a record, which no other source of its layer may, and which
    /// another mod had better not.
    pub fn claim(
        &mut self,
        level: &Level,
        file: &'a LayerFile,
        line: Option<usize>,
        record: String,
    ) {
        self.claim_as(level, file, line, record.clone(), || record);
    }

    /// As [`Self::claim`], for a record that layers may call by different names: `key` tells which
    /// it is, and `describe` what messages call it.
    pub fn claim_as(
        &mut self,
        level: &Level,
        file: &'a LayerFile,
        line: Option<usize>,
        key: String,
        describe: impl FnOnce() -> String,
    ) {
        let Some((role, other)) = self.claims.insert(key, (level.role, file)) else {
            return;
        };
        let record = describe();
        let at = |cause: String| file.fault_on(line, cause);
        if other.layer != file.layer && role == Role::Mod {
            self.remark(CONFLICTS, file, || {
                at(format!("{} changes {record} too", other.origin))
                    .help("where the two differ, this one wins because it comes later")
            });
        } else if other.layer == file.layer
            && other.name != file.name
            && !FileKind::of(&other.name).is_some_and(FileKind::is_packed)
        {
            self.fail(at(format!(
                "{} gives {record} too; remove one of them",
                other.origin
            )));
        }
    }

    /// Everything, by severity.
    pub fn into_report(self) -> Report {
        let mut report = Report::from(crate::Faults(self.faults));
        report.findings.extend(self.remarks);
        for ((_, topic), (count, last)) in self.counts {
            if let Some(more @ 1..) = count.checked_sub(topic.limit()) {
                let fault =
                    Fault::new(last, format!("this is the last of {more} more {}", topic.1));
                let severity = Severity::Note;
                report.findings.push(Finding { severity, fault });
            }
        }
        report.findings.sort_by_key(|finding| finding.severity);
        report
    }
}

impl Topic {
    fn limit(self) -> usize {
        if self.0 == Severity::Error {
            MAX_ERRORS
        } else {
            MAX_REMARKS
        }
    }
}
