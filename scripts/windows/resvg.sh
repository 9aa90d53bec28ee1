# shellcheck shell=bash disable=SC2154 # cache.sh sets the prefix.
# Sourced by scripts/package-windows: how resvg, which draws SVG logos, is built for Windows. Only Debian 13 has its
# source, and only Debian 12 has a Rust for Windows, so the one is compiled with the other.

resvg_warnings=$PWD/cmake/windows/resvg_warnings.rs
# Debian ships each crate's source as the package librust-NAME-dev.
resvg_crates=(
    adler arrayref arrayvec base64 bitflags bitflags-1 bytemuck byteorder cfg-if color-quant core-maths crc32fast data-url
    flate2 float-cmp fontconfig-parser fontdb gif image-webp imagesize kurbo libc libm log memmap2 miniz-oxide pico-args png
    quick-error resvg rgb roxmltree rustybuzz simd-adler32 simplecss siphasher slotmap smallvec strict-num svgtypes tiny-skia
    tiny-skia-path tinyvec tinyvec-macros ttf-parser unicode-bidi unicode-bidi-mirroring unicode-ccc unicode-properties
    unicode-script unicode-vo usvg version-check weezl xmlwriter zune-core zune-jpeg
)

build_resvg() {
    local deb
    if [[ ! -d ../crates ]]; then
        rm -rf ../crates.part
        for deb in "$windows_cache"/sources/resvg-crates/*.deb; do
            dpkg-deb -x "$deb" ../crates.part
        done
        mv ../crates.part ../crates
    fi
    # As on Linux, a font that is not installed gives way to a sans-serif one.
    sed -i 's/name_list.push(fontdb::Family::Serif)/name_list.push(fontdb::Family::SansSerif)/' \
        ../crates/usr/share/cargo/registry/usvg-*/src/text/mod.rs
    mkdir -p ../library
    cat crates/c-api/lib.rs "$resvg_warnings" >../library/lib.rs
    cat >../library/Cargo.toml <<'END'
[package]
name = "resvg-capi"
version = "0.0.0"
edition = "2021"
[lib]
name = "resvg"
path = "lib.rs"
crate-type = ["cdylib"]
[dependencies]
log = "*"
resvg = "*"
[features]
default = ["text", "system-fonts"]
text = []
system-fonts = []
[profile.release]
opt-level = 2
panic = "abort"
strip = true
[workspace]
END
    # These features of the language were not yet stable in Debian 12's compiler.
    local features='let_else,generic_associated_types,label_break_value,int_roundings,int_log,mixed_integer_ops,core_ffi_c'
    RUSTC=/usr/bin/rustc RUSTC_BOOTSTRAP=1 CARGO_HOME=$PWD/../cargo \
        RUSTFLAGS="-Zcrate-attr=feature($features) -Clinker=x86_64-w64-mingw32-gcc-posix" \
        /usr/bin/cargo build --manifest-path ../library/Cargo.toml --release --target x86_64-pc-windows-gnu --offline \
        --ignore-rust-version --jobs "$jobs" --config 'source.crates-io.replace-with="debian"' \
        --config "source.debian.directory='$PWD/../crates/usr/share/cargo/registry'"
    install -D -t "$prefix/bin" ../library/target/x86_64-pc-windows-gnu/release/resvg.dll
    install -D -t "$prefix/lib" ../library/target/x86_64-pc-windows-gnu/release/libresvg.dll.a
    install -D -m 644 -t "$prefix/include" crates/c-api/resvg.h
    for deb in ../crates/usr/share/doc/*; do
        install -D -m 644 "$deb/copyright" "$prefix/licences/resvg-crates/${deb##*/}.txt"
    done
}

build_resvg_once() {
    local packages=("${resvg_crates[@]/#/librust-}")
    fetch resvg-crates trixie download "${packages[@]/%/-dev}"
    release=trixie build_once resvg "$resvg_warnings"
}
