#include "catalogue.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* The bots' thread words its analysis while a player may be changing the setting. */
static atomic_int current = LANGUAGE_ENGLISH;
static thread_local bool suspended;

static int compare(const void *left, const void *right)
{
    const Translation *a = left;
    const Translation *b = right;
    const int order = strcmp(a->message, b->message);
    return order ? order : strcmp(a->context, b->context);
}

static void sort_catalogues()
{
    for (int i = LANGUAGE_ENGLISH + 1; LANGUAGE_CODES[i]; i++)
        qsort(CATALOGUES[i].translations, (size_t)CATALOGUES[i].count, sizeof(Translation),
              compare);
}

/* A negative count asks for a message that has no plural. */
static const char *look_up(int language, const char *context, const char *message, int64_t count)
{
    static pthread_once_t sorted = PTHREAD_ONCE_INIT;
    if (language == LANGUAGE_ENGLISH || !message)
        return nullptr;
    pthread_once(&sorted, sort_catalogues);
    const Catalogue *catalogue = &CATALOGUES[language];
    const Translation key = {.context = context, .message = message};
    const Translation *found =
        bsearch(&key, catalogue->translations, (size_t)catalogue->count, sizeof key, compare);
    return found ? found->forms[count < 0 ? 0 : catalogue->plural_form(count)] : nullptr;
}

int language_in_force()
{
    return suspended ? LANGUAGE_ENGLISH : current;
}

const char *translate_in(const char *context, const char *message)
{
    const char *translation = look_up(language_in_force(), context, message, -1);
    return translation ? translation : message;
}

const char *translate(const char *message)
{
    return translate_in("", message);
}

const char *translate_count(const char *one, const char *many, int64_t count)
{
    const char *translation = look_up(language_in_force(), "", one, count);
    if (translation)
        return translation;
    return count == 1 ? one : many;
}

const char *locale_for(const char *category)
{
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (int i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);
        if (name && *name)
            return name;
    }
    return "";
}

int language_of_locale()
{
    const char *locale = locale_for("LC_MESSAGES");
    for (int i = LANGUAGE_ENGLISH; LANGUAGE_CODES[i]; i++) {
        const size_t length = strlen(LANGUAGE_CODES[i]);
        if (strncmp(locale, LANGUAGE_CODES[i], length) == 0 && strchr("_.@", locale[length]))
            return i;
    }
    return LANGUAGE_ENGLISH;
}

const char *language_name(int language)
{
    /* Translators: the name of your own language, in that language. */
    const char *const english = N_("English");
    const char *name = look_up(language, "", english, -1);
    return name ? name : english;
}

void language_use(int language)
{
    current = language;
}

bool language_suspend(bool suspend)
{
    const bool before = suspended;
    suspended = suspend;
    return before;
}
