/* The options that whoever takes the second seat may choose for themselves, as words. */
#include "ochige/setup.h"

int own_option_named(const Game *game, const char *name)
{
    for (int index = COMMON_COUNT; index < setup_option_count(game); index++) {
        const Option *shared = setup_option(game, index)->overrides;
        if (shared && word_is(name, shared->name))
            return index;
    }
    return -1;
}

Label own_options_of(const Setup *setup)
{
    Label words = {""};
    Text text = TEXT_IN(words.text);
    for (int index = COMMON_COUNT; index < setup_option_count(setup->game); index++) {
        const Option *option = setup_option(setup->game, index);
        if (option->overrides && !setup_is_default(setup, index))
            text_add(&text, "%s%s=%s", text.length > 0 ? " " : "", option->overrides->name,
                     option_label(option, setup_get(setup, index)).text);
    }
    return words;
}

void own_options_apply(Setup *setup, const char *words)
{
    Label copy = label_of("%s", words);
    for (char *rest = copy.text; *rest;) {
        char *name = text_take_word(&rest);
        const char *value = text_split(name, '=');
        const int index = own_option_named(setup->game, name);
        if (index >= 0 && setup_is_default(setup, index))
            setup_parse(setup, index, value, &(Fault){""});
    }
}
