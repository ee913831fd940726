/* The tables in tests/cases: tab-separated, under a line that names the columns. */
#include "support.h"

enum { COLUMNS_MAX = 8, WORDS_MAX = 16 };

struct CaseRow {
    int count;
    const char *names[COLUMNS_MAX];
    const char *fields[COLUMNS_MAX];
};

static int split_line(char *line, const char *fields[COLUMNS_MAX])
{
    int count = 0;
    while (line) {
        assert_true(count < COLUMNS_MAX);
        const char *field = strsep(&line, "\t");
        fields[count++] = strcmp(field, "-") == 0 ? "" : field;
    }
    return count;
}

const char *case_field(const CaseRow *row, const char *column)
{
    for (int i = 0; i < row->count; i++)
        if (strcmp(row->names[i], column) == 0)
            return row->fields[i];
    fail_msg("the table has no column '%s'", column);
    return "";
}

int64_t case_number(const CaseRow *row, const char *column)
{
    int64_t number = 0;
    assert_true(word_to_number(case_field(row, column), 0, UINT32_MAX, &number));
    return number;
}

int each_case(const char *name, void (*check)(const CaseRow *row))
{
    char *rest = (char *)file_content(formatted("tests/cases/%s", name));
    CaseRow row = {};
    row.count = split_line(strsep(&rest, "\n"), row.names);
    int rows = 0;
    for (; rest && *rest; rows++) {
        assert_int_equal(split_line(strsep(&rest, "\n"), row.fields), row.count);
        check(&row);
    }
    return rows;
}

static const char *const *play_case_arguments;

static const char *play_case(const CaseRow *row)
{
    const char *words[WORDS_MAX] = {};
    int count = 0;
    for (const char *const *word = play_case_arguments; *word; word++) {
        assert_true(count + 4 < WORDS_MAX - 1);
        words[count++] = *word;
    }
    words[count++] = "--position";
    words[count++] = case_field(row, "start");
    words[count++] = "--pieces";
    words[count] = case_field(row, "pieces");
    return run_script(case_field(row, "script"), words);
}

/* These columns are named after the report's fields. */
static void check_play_case(const CaseRow *row)
{
    static const char *const FIELDS[] = {"position", "score", "best_chain", "best_chain_score",
                                         "result"};
    const char *json = play_case(row);
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        const char *expected = case_field(row, FIELDS[i]);
        if (strcmp(FIELDS[i], "result") == 0 && !*expected)
            expected = "null";
        if (strcmp(json_field(json, FIELDS[i]), expected) != 0)
            fail_msg("%s + %s, '%s': %s should be '%s' in %s", case_field(row, "start"),
                     case_field(row, "pieces"), case_field(row, "script"), FIELDS[i], expected,
                     json);
    }
}

int check_play_cases(const char *name, const char *const *arguments)
{
    play_case_arguments = arguments;
    return each_case(name, check_play_case);
}
