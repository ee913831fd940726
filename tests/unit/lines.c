/* The line reader, on text and on pipes. */
#include "support/support.h"

#include "ochige/lines.h"

#include <unistd.h>

static LineReader reader;
static Fault fault;

static void expect_line(const char *line, const char *line_end)
{
    assert_int_equal(line_read_raw(&reader, &fault), LINE_READY);
    assert_string_equal(reader.line, line);
    assert_string_equal(reader.line_end, line_end);
}

static void expect_fault(const char *message)
{
    assert_int_equal(line_read_raw(&reader, &fault), LINE_FAULT);
    assert_string_equal(fault.message, message);
}

static void put(int fd, const char *bytes)
{
    assert_int_equal(write(fd, bytes, strlen(bytes)), strlen(bytes));
}

TEST(lines_are_trimmed_and_blank_ones_counted)
{
    static const char TEXT[] = "\xEF\xBB\xBF one \r\n\n \t\rtwo";
    line_reader_open_text(&reader, TEXT, strlen(TEXT));
    assert_int_equal(line_read(&reader, &fault), LINE_READY);
    assert_string_equal(reader.line, "one");
    assert_int_equal(line_read(&reader, &fault), LINE_READY);
    assert_string_equal(reader.line, "two");
    assert_int_equal(reader.number, 4);
    assert_int_equal(reader.bytes, strlen(TEXT));
    assert_int_equal(line_read(&reader, &fault), LINE_NO_MORE);
}

TEST(a_pipe_is_read_as_it_fills_without_waiting)
{
    int ends[2];
    const char *bytes = nullptr;
    size_t count = 0;
    assert_int_equal(pipe(ends), 0);
    line_reader_open(&reader, ends[0], LINES_NEVER_WAIT);
    put(ends[1], "on");
    assert_int_equal(line_read_raw(&reader, &fault), LINE_NOT_YET);
    put(ends[1], "e\r");
    expect_line("one", "\r");
    put(ends[1], "\ntwo\nkeys");
    expect_line("two", "\n");
    assert_int_equal(line_read_bytes(&reader, &bytes, &count, &fault), LINE_READY);
    assert_int_equal(count, 4);
    assert_memory_equal(bytes, "keys", 4);
    assert_int_equal(line_read_bytes(&reader, &bytes, &count, &fault), LINE_NOT_YET);
    put(ends[1], "last");
    close(ends[1]);
    expect_line("last", "");
    assert_int_equal(line_read_raw(&reader, &fault), LINE_NO_MORE);
    close(ends[0]);
}

TEST(a_line_end_is_whole_wherever_the_buffer_ends)
{
    enum { LINES = LINE_BUFFER_BYTES, LENGTH = 3 };
    static char text[LINES * LENGTH + 1];
    for (int i = 0; i < LINES; i++)
        memcpy(&text[i * LENGTH], "x\r\n", LENGTH + 1);
    line_reader_open_text(&reader, text, strlen(text));
    for (int i = 0; i < LINES; i++)
        expect_line("x", "\r\n");
    assert_int_equal(line_read_raw(&reader, &fault), LINE_NO_MORE);
}

TEST(reading_goes_on_after_a_bad_line)
{
    static const char ZEROS[] = "a\0b\nsound\ntorn\0\0";
    line_reader_open_text(&reader, ZEROS, sizeof ZEROS - 1);
    expect_fault("line 1: this is not UTF-8 text");
    expect_line("sound", "\n");
    expect_line("torn", "");

    const char *text = formatted("%0*d\n%0*d\n%0*d\nsound\n", LINE_BYTES_MAX, 0, LINE_BYTES_MAX + 1,
                                 0, 5 * LINE_BYTES_MAX, 0);
    line_reader_open_text(&reader, text, strlen(text));
    expect_line(formatted("%0*d", LINE_BYTES_MAX, 0), "\n");
    expect_fault("line 2: the line is longer than 64 KiB");
    expect_fault("line 3: the line is longer than 64 KiB");
    expect_line("sound", "\n");
    assert_int_equal(reader.number, 4);
}

TEST(a_file_past_the_limit_is_refused_before_it_is_read)
{
    FILE *file = opened(tmpfile());
    assert_int_equal(ftruncate(fileno(file), FILE_BYTES_MAX + 1), 0);
    line_reader_open(&reader, fileno(file), LINES_WAIT);
    expect_fault("the file is larger than 64 MiB");
    assert_true(reader.failed);
    assert_int_equal(lseek(fileno(file), 0, SEEK_CUR), 0);
    fclose(file);
}

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_trimmed_and_blank_ones_counted),
        cmocka_unit_test(a_pipe_is_read_as_it_fills_without_waiting),
        cmocka_unit_test(a_line_end_is_whole_wherever_the_buffer_ends),
        cmocka_unit_test(reading_goes_on_after_a_bad_line),
        cmocka_unit_test(a_file_past_the_limit_is_refused_before_it_is_read),
    };
    return RUN_TESTS(tests);
}
