# Lays out the notices for packaging/notices. The first input is a table of crates, and the second lists the
# licence files and fonts in their folders.

function fail(message) {
    print "error: " message | "cat >&2"
    failed = 1
}

# Returns "" for a file that is not there.
function contents(path,    line, text) {
    while ((getline line < path) > 0) {
        sub(/[ \t\r]+$/, "", line)
        if (text != "" || line != "") text = text line "\n"
    }
    close(path)
    return text
}

# Hundreds of crates share a text but for its spacing, so each is printed once.
function credit(holder, path,    text, words, id) {
    words = text = contents(path)
    gsub(/[ \t\n]+/, "", words)
    if (!(words in text_ids)) {
        text_ids[words] = ++text_count
        texts[text_count] = text
    }
    id = text_ids[words]
    holders[id] = holders[id] "  " holder "\n"
}

function heading(title) {
    print "\n" RULE "\n" title "\n" RULE "\n"
}

BEGIN {
    RULE = sprintf("%100s", "")
    gsub(/ /, "=", RULE)
    LICENCES = "packaging/licences/"
    credit("The Rust standard library", LICENCES "Apache-2.0.txt")
}

NR == FNR {
    crate_in[$1] = ++crate_count
    name[crate_count] = $2
    version[crate_count] = $3
    licence[crate_count] = $4
    authors[crate_count] = $5
    embedded[crate_count] = contents(LICENCES "embedded/" $2 ".txt")
    next
}

{
    folder = $0
    while (!(folder in crate_in) && sub(/\/[^\/]*$/, "", folder)) continue
    crate = crate_in[folder]
    file = substr($0, length(folder) + 2)
    if (file ~ /\.[ot]tf$/) {
        if (embedded[crate] == "") fail(name[crate] " holds " file ". Credit it in " LICENCES "embedded/" name[crate] ".txt.")
    } else {
        credit(name[crate] " " version[crate] " (" file ")", $0)
        if (file !~ /\// || tolower(file) ~ /^licen[cs]es\//) has_own_text[crate] = 1
    }
}

END {
    for (crate = 1; crate <= crate_count; crate++) {
        title = name[crate] " " version[crate]
        if (licence[crate] == "") fail(title " names no licence.")
        else if (crate in has_own_text) continue
        else if (licence[crate] ~ /Apache-2\.0/) credit(title, LICENCES "Apache-2.0.txt")
        else if (licence[crate] == "MIT") credit(title, LICENCES "MIT.txt")
        # These three ask for no notice with a compiled program.
        else if (licence[crate] !~ /^(BSL-1\.0|CC0-1\.0|MIT-0)$/) fail(title " comes without the text of " licence[crate] ".")
    }
    if (target ~ /windows-gnu/) credit("MinGW-w64", LICENCES "mingw-w64.txt")
    if (failed) exit 1

    print "Third-party notices for Slimeforge (" target ")\n"
    print "Slimeforge is built with the works below, each under its own licence. None of these is a licence for"
    print "Slimeforge itself."

    heading("1. Fonts, data and libraries")
    print "The Rust standard library\n    Copyright (c) The Rust Project Contributors\n    Apache License 2.0."
    for (crate = 1; crate <= crate_count; crate++) if (embedded[crate] != "") printf "\n%s", embedded[crate]

    heading("2. Crates")
    print "Some of these only take part in the build. All are used unchanged. The source of each is free to download"
    print "from https://crates.io/crates/NAME/VERSION.\n"
    for (crate = 1; crate <= crate_count; crate++) {
        print name[crate] " " version[crate] ": " licence[crate]
        if (authors[crate] != "") print "    By " authors[crate]
        if (licence[crate] ~ /MPL/) {
            print "    Its source code is available under the Mozilla Public License 2.0 at"
            print "    https://crates.io/api/v1/crates/" name[crate] "/" version[crate] "/download"
        }
    }

    heading("3. Licence texts")
    for (id = 1; id <= text_count; id++) printf "The text below comes with:\n%s\n%s\n%s\n\n", holders[id], texts[id], RULE
}
