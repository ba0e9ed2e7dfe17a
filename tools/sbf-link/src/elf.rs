//! Wraps an image in the shared object that Solana's loader expects.

use crate::image::Image;
use anyhow::{Result, ensure};
use object::{
    Endianness,
    elf::*,
    write::elf::{FileHeader, ProgramHeader, Rel, SectionHeader, Sym, Writer},
};

/// The ELF header and two program headers come first.
pub const TEXT_START: usize = 64 + 2 * 56;

pub fn write(image: &Image) -> Result<Vec<u8>> {
    ensure!(!image.syscalls.is_empty(), "a program that makes no syscall is not supported");
    let mut out = Vec::new();
    let mut w = Writer::new(Endianness::Little, true, &mut out);
    let mut calls: Vec<_> = (1..)
        .zip(image.syscalls.values())
        .flat_map(|(symbol, sites)| sites.iter().map(move |&at| (at, symbol)))
        .collect();
    calls.sort();

    w.reserve_file_header();
    w.reserve_program_headers(2);
    ensure!(w.reserve(image.bytes.len(), 8) == TEXT_START);
    let [text_name, rodata_name, rel_name] =
        [".text", ".rodata", ".rel.dyn"].map(|name| w.add_section_name(name.as_bytes()));
    w.reserve_null_section_index();
    w.reserve_section_index();
    w.reserve_section_index();
    w.reserve_dynamic_section_index();
    let dynsym_index = w.reserve_dynsym_section_index();
    w.reserve_dynstr_section_index();
    w.reserve_section_index();
    w.reserve_shstrtab_section_index();
    w.reserve_null_dynamic_symbol_index();
    let names: Vec<_> = image
        .syscalls
        .keys()
        .map(|name| {
            w.reserve_dynamic_symbol_index();
            w.add_dynamic_string(name.as_bytes())
        })
        .collect();
    const DYNAMIC_ENTRIES: usize = 8;
    let dynamic = w.reserve_dynamic(DYNAMIC_ENTRIES) as u64;
    let dynsym = w.reserve_dynsym() as u64;
    let dynstr = w.reserve_dynstr() as u64;
    let dynstr_size = w.dynstr_len() as u64;
    let rel = w.reserve_relocations(calls.len(), false) as u64;
    let (rel_size, end) = (calls.len() as u64 * 16, w.reserved_len() as u64);
    w.reserve_shstrtab();
    w.reserve_section_headers();

    let (text, rodata) = (TEXT_START as u64, (TEXT_START + image.text_size) as u64);
    w.write_file_header(&FileHeader {
        os_abi: 0,
        abi_version: 0,
        e_type: ET_DYN,
        e_machine: EM_BPF,
        e_entry: text + image.entry as u64,
        e_flags: 0,
    })?;
    w.write_align_program_headers();
    for (p_type, start, size) in
        [(PT_LOAD, text, end - text), (PT_DYNAMIC, dynamic, DYNAMIC_ENTRIES as u64 * 16)]
    {
        w.write_program_header(&ProgramHeader {
            p_type,
            p_flags: PF_R,
            p_offset: start,
            p_vaddr: start,
            p_paddr: start,
            p_filesz: size,
            p_memsz: size,
            p_align: 8,
        });
    }
    w.write(&image.bytes);
    w.write_align_dynamic();
    let entries: [_; DYNAMIC_ENTRIES] = [
        (DT_REL, rel),
        (DT_RELSZ, rel_size),
        (DT_RELENT, 16),
        (DT_SYMTAB, dynsym),
        (DT_SYMENT, 24),
        (DT_STRTAB, dynstr),
        (DT_STRSZ, dynstr_size),
        (DT_NULL, 0),
    ];
    for (tag, value) in entries {
        w.write_dynamic(tag, value);
    }
    w.write_null_dynamic_symbol();
    for name in names {
        w.write_dynamic_symbol(&Sym {
            name: Some(name),
            section: None,
            st_info: STB_GLOBAL << 4,
            st_other: 0,
            st_shndx: 0,
            st_value: 0,
            st_size: 0,
        });
    }
    w.write_dynstr();
    w.write_align_relocation();
    for (at, r_sym) in calls {
        w.write_relocation(
            false,
            &Rel { r_offset: text + at as u64, r_sym, r_type: R_BPF_64_32, r_addend: 0 },
        );
    }
    w.write_shstrtab();

    let section = |name, sh_type, flags: u32, start, sh_size| SectionHeader {
        name: Some(name),
        sh_type,
        sh_flags: flags.into(),
        sh_addr: start,
        sh_offset: start,
        sh_size,
        sh_link: 0,
        sh_info: 0,
        sh_addralign: 8,
        sh_entsize: 0,
    };
    w.write_null_section_header();
    w.write_section_header(&section(
        text_name,
        SHT_PROGBITS,
        SHF_ALLOC | SHF_EXECINSTR,
        text,
        image.text_size as u64,
    ));
    w.write_section_header(&section(
        rodata_name,
        SHT_PROGBITS,
        SHF_ALLOC,
        rodata,
        (image.bytes.len() - image.text_size) as u64,
    ));
    w.write_dynamic_section_header(dynamic);
    w.write_dynsym_section_header(dynsym, 1);
    w.write_dynstr_section_header(dynstr);
    w.write_section_header(&SectionHeader {
        sh_link: dynsym_index.0,
        sh_entsize: 16,
        ..section(rel_name, SHT_REL, SHF_ALLOC, rel, rel_size)
    });
    w.write_shstrtab_section_header();
    Ok(out)
}
