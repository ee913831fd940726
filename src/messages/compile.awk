# Makes C of the PO files named. Their strings, and their rules for plurals, are C already.

function end_entry() {
  if (field["msgid"] == "\"\"")
    read_header(field["msgstr"])
  else if (!fuzzy && forms() != "")
    printf "    {%s, %s, {%s}},\n", "msgctxt" in field ? field["msgctxt"] : "\"\"", field["msgid"], forms()
  split("", field)
  fuzzy = 0
  keyword = ""
}

# Empty unless every form is translated.
function forms(  list, i) {
  list = "msgstr" in field ? field["msgstr"] : field["msgstr[0]"]
  for (i = 1; ("msgstr[" i "]") in field; i++)
    list = list ", " field["msgstr[" i "]"]
  return list ~ /(^|, )""(,|$)/ ? "" : list
}

function read_header(header) {
  plural = match(header, /plural=[^;]*/) ? substr(header, RSTART + 7, RLENGTH - 7) : "n != 1"
}

function end_file() {
  end_entry()
  printf "};\n\nstatic int plural_form_%s(int64_t n)\n{\n    (void)n;\n    return (int)(%s);\n}\n\n", code, plural
  codes = codes "\"" code "\", "
  catalogues = catalogues sprintf("    {translations_%s, COUNT_OF(translations_%s), plural_form_%s},\n", code, code, code)
}

BEGIN { print "#include \"base/catalogue.h\"\n\n#include <inttypes.h>\n" }

FNR == 1 {
  if (NR > 1) end_file()
  code = FILENAME
  gsub(/.*\/|\.po$/, "", code)
  # C has no empty arrays, and a new language has no entries yet.
  printf "static Translation translations_%s[] = {\n    {\"\", \"\", {\"\"}},\n", code
}

{ sub(/\r$/, "") }

# A comment or the first keyword of an entry ends the entry before it.
/^(#|msgctxt |msgid )/ && keyword ~ /^msgstr/ { end_entry() }

/^#,.*fuzzy/ { fuzzy = 1 }

/^(msg|")/ {
  text = substr($0, index($0, "\""))
  while (match(text, /<PRI[a-z][0-9]+>/))
    text = substr(text, 1, RSTART - 1) "\" " substr(text, RSTART + 1, RLENGTH - 2) " \"" substr(text, RSTART + RLENGTH)
  if (/^msg/) keyword = $1
  field[keyword] = /^msg/ ? text : substr(field[keyword], 1, length(field[keyword]) - 1) substr(text, 2)
}

END {
  end_file()
  printf "const char *const LANGUAGE_CODES[] = {\"auto\", \"en\", %snullptr};\n\n", codes
  printf "const Catalogue CATALOGUES[] = {\n    {},\n    {},\n%s};\n", catalogues
}
