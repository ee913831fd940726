/*
 * The language of what a player reads. The marks are gettext's, and the translations are the PO
 * files of src/messages, which are compiled in so that no locale or file need be installed.
 *
 * Never mark text that goes into a file, JSON, a script or a protocol.
 */
#pragma once

#include "ochige/base.h"

#define _(message) translate(message)
/* Marks a message in a constant table. It is translated by `_` where it is shown. */
#define N_(message) message
/* For a short message that means different things in different places. */
#define C_(context, message) translate_in(context, message)
#define P_(one, many, count) translate_count(one, many, count)

/* Each gives back what it was given when there is no translation. Null stays null. */
[[gnu::format_arg(1)]] const char *translate(const char *message);
[[gnu::format_arg(2)]] const char *translate_in(const char *context, const char *message);
[[gnu::format_arg(1), gnu::format_arg(2)]] const char *
translate_count(const char *one, const char *many, int64_t count);

/* Languages are numbered from 1, so that an option can use 0 to leave the choice open. */
enum { LANGUAGE_AUTO = 0, LANGUAGE_ENGLISH = 1 };

/* "auto", "en", and the name of each PO file. Ends with null. */
extern const char *const LANGUAGE_CODES[];

/* The locale that the environment names for a category such as "LC_CTYPE"; "" if none. */
const char *locale_for(const char *category);
/* The language that LC_ALL, LC_MESSAGES or LANG asks for, or English if there is no such. */
int language_of_locale();
/* In the language itself. */
const char *language_name(int language);
/* It is English at first. */
int language_in_force();
void language_use(int language);
/*
 * While suspended, this thread's text is English, for a program or a peer to read. Returns what to
 * pass in order to go back.
 */
bool language_suspend(bool suspend);
