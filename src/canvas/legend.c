/* The stand-ins for arrows, < > ^ v, would read as keys, so a legend spells arrows out. */
#include "ochige/canvas.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const char *arrows, *word;
} ArrowName;

static const ArrowName *arrow_name_at(const char *keys)
{
    static const ArrowName NAMES[] = {{"← → ↑ ↓", N_("arrows")},
                                      {"←", N_("left")},
                                      {"→", N_("right")},
                                      {"↑", N_("up")},
                                      {"↓", N_("down")}};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (strncmp(keys, NAMES[i].arrows, strlen(NAMES[i].arrows)) == 0)
            return &NAMES[i];
    return nullptr;
}

Label key_legend(const Style *style, const char *keys)
{
    Label legend = {""};
    Text text = TEXT_IN(legend.text);
    while (*keys) {
        const ArrowName *name = style->ascii ? arrow_name_at(keys) : nullptr;
        if (!name) {
            text_add_char(&text, *keys++);
            continue;
        }
        const bool after_word =
            text.length > 0 && isalpha((unsigned char)text.bytes[text.length - 1]);
        text_add(&text, "%s%s", after_word ? "-" : "", _(name->word));
        keys += strlen(name->arrows);
    }
    return legend;
}
