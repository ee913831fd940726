/* The values of one option, as words. */
#include "ochige/setup.h"

#include <string.h>

static const char *const FLAG_CHOICES[] = {"off", "on", nullptr};
static const char *const FLAG_TITLES[] = {N_("off"), N_("on"), nullptr};

static const char SAME[] = N_("same");

/* ---- Clocks ---- */

enum { CLOCK_MINUTES_MAX = 180, CLOCK_SECONDS_MAX = 180 };

static const char NO_CLOCK[] = N_("off");

static Label clock_label(int value)
{
    return value ? label_of("%d+%d", value / CLOCK_PER_MINUTE, value % CLOCK_PER_MINUTE)
                 : label_of("%s", NO_CLOCK);
}

static Label clock_title(int value)
{
    return value ? label_of(_("%d min + %d s"), value / CLOCK_PER_MINUTE, value % CLOCK_PER_MINUTE)
                 : label_of("%s", _(NO_CLOCK));
}

/* A menu goes round the usual ones. */
static int clock_step(int value, int step)
{
    static const int USUAL[][2] = {{0, 0}, {1, 1}, {3, 2}, {5, 3}, {10, 5}, {30, 30}, {120, 30}};
    int place = 0;
    while (place + 1 < COUNT_OF(USUAL) && USUAL[place][0] < value / CLOCK_PER_MINUTE)
        place++;
    const int *next = USUAL[wrap(place + step, COUNT_OF(USUAL))];
    return next[0] * CLOCK_PER_MINUTE + next[1];
}

static bool clock_parse(const char *word, int *value, Fault *fault)
{
    const char *plus = word + strcspn(word, "+");
    int64_t minutes = 0;
    int64_t seconds = 0;
    const bool is_read = word_to_number(label_of("%.*s", (int)(plus - word), word).text, 0,
                                        CLOCK_MINUTES_MAX, &minutes) &&
                         (!*plus || word_to_number(plus + 1, 0, CLOCK_SECONDS_MAX, &seconds)) &&
                         minutes + seconds > 0;
    if (!is_read && !word_is(word, NO_CLOCK))
        return fault_set(fault,
                         "clock is off, or up to %d minutes + %d seconds as in 5+3, not '%s'",
                         CLOCK_MINUTES_MAX, CLOCK_SECONDS_MAX, label_quoted(word).text);
    *value = (int)(minutes * CLOCK_PER_MINUTE + seconds);
    return true;
}

/* ---- Any option ---- */

static bool is_same(const Option *option, int value)
{
    return option->overrides && value == OPTION_SAME;
}

static bool is_unlisted(const Option *option, int value)
{
    return option->unlisted && value == OPTION_UNLISTED;
}

static const char *const *choices_of(const Option *option)
{
    return option->kind == OPTION_FLAG ? FLAG_CHOICES : option->choices;
}

/* Choices are numbered from `least` too. */
static int most_of(const Option *option)
{
    if (option->kind == OPTION_NUMBER)
        return option->most;
    int count = 0;
    while (choices_of(option)[count])
        count++;
    return option->least + count - 1;
}

Label option_label(const Option *option, int value)
{
    if (is_same(option, value))
        return label_of("%s", SAME);
    if (is_unlisted(option, value))
        return label_of("%s", option->unlisted);
    if (option->kind == OPTION_CLOCK)
        return clock_label(value);
    if (option->kind == OPTION_NUMBER)
        return label_of("%d", value);
    return label_of("%s", choices_of(option)[value - option->least]);
}

const char *option_title(const Option *option)
{
    return option->title ? _(option->title) : option->name;
}

Label option_value_title(const Option *option, int value)
{
    const char *const *titles = option->kind == OPTION_FLAG ? FLAG_TITLES : option->choice_titles;
    if (is_same(option, value))
        return label_of("%s", _(SAME));
    if (is_unlisted(option, value))
        return label_of("%s", _(option->unlisted));
    if (option->kind == OPTION_CLOCK)
        return clock_title(value);
    if (titles)
        return label_of("%s", _(titles[value - option->least]));
    return option->number_title ? option->number_title(value) : option_label(option, value);
}

int option_step(const Option *option, int value, int step)
{
    if (option->kind == OPTION_CLOCK)
        return clock_step(value, step);
    const int least = option->overrides ? OPTION_SAME : option->least;
    return least + wrap(value + step - least, most_of(option) - least + 1);
}

void option_describe(const Option *option, Text *text)
{
    if (option->kind == OPTION_CLOCK) {
        text_add(text, "MINUTES+SECONDS");
        return;
    }
    if (option->kind == OPTION_NUMBER) {
        text_add(text, "%d..%d", option->least, option->most);
        return;
    }
    for (int value = option->least; value <= most_of(option); value++)
        text_add(text, "%s%s", value > option->least ? "|" : "", option_label(option, value).text);
}

/* An option is called what is typed. A field of a file or a script has only a title. */
static const char *subject_of(const Option *option)
{
    return option->name ? option->name : _(option->title);
}

bool option_parse(const Option *option, const char *word, int *value, Fault *fault)
{
    int64_t number = 0;
    if (option->kind == OPTION_CLOCK)
        return clock_parse(word, value, fault);
    if (option->overrides && word_is(word, SAME)) {
        *value = OPTION_SAME;
        return true;
    }
    if (option->unlisted && word_is(word, option->unlisted)) {
        *value = OPTION_UNLISTED;
        return true;
    }
    if (option->kind == OPTION_NUMBER) {
        if (!word_to_number(word, option->least, option->most, &number))
            return fault_set(fault, "%s is a number from %d to %d, not '%s'", subject_of(option),
                             option->least, option->most, label_quoted(word).text);
        *value = (int)number;
        return true;
    }
    Text valid = TEXT_OF_SIZE(256);
    for (const char *const *choice = choices_of(option); *choice; choice++) {
        if (word_is(word, *choice)) {
            *value = option->least + (int)(choice - choices_of(option));
            return true;
        }
        text_add_item(&valid, ", ", *choice);
    }
    return fault_set(fault, "%s is one of %s, not '%s'", subject_of(option), valid.bytes,
                     label_quoted(word).text);
}
