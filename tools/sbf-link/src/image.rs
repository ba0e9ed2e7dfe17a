//! Places the reachable sections of a relocatable BPF object and resolves their references.
//!
//! Programs always load at one address, so everything but syscalls is resolved here.

use crate::elf::TEXT_START;
use anyhow::{Context, Result, bail, ensure};
use object::{
    Object, ObjectSection, ObjectSymbol, RelocationFlags, RelocationTarget, SectionIndex,
    SectionKind,
    elf::{R_BPF_64_32, R_BPF_64_64},
};
use std::collections::{BTreeMap, BTreeSet, HashMap};

const LOAD_ADDRESS: u64 = 1 << 32;
const INSTRUCTION: usize = 8;
const CALLX: u8 = 0x8d;
const R_BPF_64_ABS64: u32 = 2;

/// Text then constants, as loaded from `TEXT_START` on.
pub struct Image<'a> {
    pub bytes: Vec<u8>,
    pub text_size: usize,
    pub entry: usize,
    /// Call sites by syscall name.
    pub syscalls: BTreeMap<&'a str, Vec<usize>>,
}

fn reachable(file: &object::File, entry: SectionIndex) -> Result<BTreeSet<usize>> {
    let (mut found, mut queue) = (BTreeSet::new(), vec![entry]);
    while let Some(index) = queue.pop() {
        if found.insert(index.0) {
            for (_, relocation) in file.section_by_index(index)?.relocations() {
                if let RelocationTarget::Symbol(symbol) = relocation.target() {
                    queue.extend(file.symbol_by_index(symbol)?.section_index());
                }
            }
        }
    }
    Ok(found)
}

pub fn lay_out<'a>(file: &object::File<'a>) -> Result<Image<'a>> {
    let entry = file
        .symbol_by_name("entrypoint")
        .and_then(|symbol| symbol.section_index())
        .context("no entrypoint")?;
    let mut sections = reachable(file, entry)?
        .into_iter()
        .map(|i| file.section_by_index(SectionIndex(i)))
        .collect::<Result<Vec<_>, _>>()?;
    sections.sort_by_key(|section| section.kind() != SectionKind::Text);

    let (mut bytes, mut text_size, mut starts) = (Vec::new(), 0, HashMap::new());
    for section in &sections {
        if matches!(section.kind(), SectionKind::Data | SectionKind::UninitializedData)
            && !section.name()?.starts_with(".data.rel.ro")
        {
            let names: Vec<_> = file
                .symbols()
                .filter(|s| s.section_index() == Some(section.index()))
                .flat_map(|s| s.name())
                .collect();
            bail!("Solana programs cannot have writable statics: {}", names.join(" "));
        }
        bytes.resize(
            (TEXT_START + bytes.len()).next_multiple_of(section.align().max(8) as usize)
                - TEXT_START,
            0,
        );
        starts.insert(section.index(), bytes.len());
        bytes.extend(section.data()?);
        if section.kind() == SectionKind::Text {
            text_size = bytes.len();
        }
    }
    // eBPF names an indirect call's register in the dst field, SBPF v0 in the immediate.
    for instruction in
        bytes[..text_size].chunks_mut(INSTRUCTION).filter(|instruction| instruction[0] == CALLX)
    {
        instruction[4] = std::mem::take(&mut instruction[1]);
    }

    let mut syscalls = BTreeMap::<_, Vec<_>>::new();
    for section in &sections {
        for (offset, relocation) in section.relocations() {
            let (RelocationTarget::Symbol(symbol), RelocationFlags::Elf { r_type }) =
                (relocation.target(), relocation.flags())
            else {
                bail!("unexpected relocation {relocation:?}");
            };
            let (symbol, at) =
                (file.symbol_by_index(symbol)?, starts[&section.index()] + offset as usize);
            let Some(home) = symbol.section_index() else {
                let name = match symbol.name()? {
                    "__bpf_trap" => "abort",
                    name => name,
                };
                ensure!(
                    r_type == R_BPF_64_32 && (name.starts_with("sol_") || name == "abort"),
                    "undefined symbol {name} in {}",
                    section.name()?
                );
                bytes[at + 4..at + 8].copy_from_slice(&(-1i32).to_le_bytes());
                syscalls.entry(name).or_default().push(at);
                continue;
            };
            let target = starts[&home] + symbol.address() as usize;
            let address = LOAD_ADDRESS + (TEXT_START + target) as u64;
            let immediate = i32::from_le_bytes(bytes[at + 4..at + 8].try_into()?);
            match r_type {
                R_BPF_64_32 => {
                    let distance = (target as i32 - at as i32) / INSTRUCTION as i32 + immediate;
                    bytes[at + 4..at + 8].copy_from_slice(&distance.to_le_bytes());
                }
                R_BPF_64_64 => {
                    let value = address.wrapping_add_signed(immediate.into()).to_le_bytes();
                    bytes[at + 4..at + 8].copy_from_slice(&value[..4]);
                    bytes[at + 12..at + 16].copy_from_slice(&value[4..]);
                }
                R_BPF_64_ABS64 => {
                    let value =
                        address.wrapping_add(u64::from_le_bytes(bytes[at..at + 8].try_into()?));
                    bytes[at..at + 8].copy_from_slice(&value.to_le_bytes());
                }
                other => bail!("unsupported relocation type {other} in {}", section.name()?),
            }
        }
    }
    Ok(Image { bytes, text_size, entry: starts[&entry], syscalls })
}
