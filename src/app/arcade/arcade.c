#include "../subcommands.h"

#include "../../ui/screens/welcome.h"
#include "../presentation.h"
#include "../run.h"
#include "visit_limits.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Profile account;
    Guest guest;
    SshKey key;
    Visit visit;
    Arguments asked; /* by the guest */
} Arcade;

/* `--host` asks for `ochige relay`, and people may well put the program's name first too. */
static const char *words_of_guest()
{
    static const char PROGRAM[] = "ochige";
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    const char *words = text_skip_spaces(command ? command : "");
    const size_t first = strcspn(words, SPACES);
    return first == strlen(PROGRAM) && strncmp(words, PROGRAM, first) == 0 ? words + first : words;
}

/* `named` is from the host's own --player, which settles the matter. */
static bool identify(Arcade *arcade, const PlayerName *named, Fault *fault)
{
    const char *login = getenv("SSH_USER_AUTH");
    Guest *guest = &arcade->guest;
    GuestList list = {};
    bool known = (*named->text || !login || ssh_key_of_login(login, &arcade->key, fault)) &&
                 guests_load(&list, &arcade->account, fault);
    const GuestKey *entry =
        *named->text ? guests_find_name(&list, named->text) : guests_find_key(&list, &arcade->key);
    guest->has_key = *arcade->key.text;
    guest->keeps = entry || *named->text;
    if (entry)
        guest->name = entry->name;
    else
        guest->name = *named->text ? *named : guest_passing_name(&arcade->key);
    if (known && entry && entry->barred)
        known = fault_set(fault, "%s is barred from this arcade", entry->name.text);
    guests_free(&list);
    return known;
}

/* Keys cost nothing to make, so those who have no name are told apart by where they come from. */
static bool start_limits(Arcade *arcade, Fault *fault)
{
    const char *connection = getenv("SSH_CONNECTION");
    Text who = TEXT_OF_SIZE(2 * PLAYER_NAME_BYTES);
    if (arcade->guest.keeps)
        text_add(&who, "%s", name_folded(arcade->guest.name.text).text);
    else if (connection)
        text_add(&who, "@%.*s", (int)strcspn(connection, " "), connection);
    return visit_identify(&arcade->visit, who.bytes, fault) &&
           limits_start(&arcade->guest.settings, arcade->visit.paid_off, fault);
}

/* ---- A new guest ---- */

static bool take_name(void *context, const PlayerName *name, Fault *fault)
{
    Arcade *arcade = context;
    Guest *guest = &arcade->guest;
    if (name && !guests_enrol(&arcade->account, name, &arcade->key,
                              guest->settings.limits[LIMIT_GUESTS], fault))
        return false;
    guest->keeps = name != nullptr;
    guest->name = name ? *name : guest->name;
    guest->was_greeted = true;
    return true;
}

static bool needs_welcome(const Arcade *arcade)
{
    const Guest *guest = &arcade->guest;
    return guest->has_key && !guest->keeps && guest->settings.limits[LIMIT_GUESTS] > 0 &&
           run_is_live(&arcade->asked);
}

static void open_welcome(Ui *ui)
{
    welcome_open(ui, take_name, ui->context);
}

/* ---- The visit ---- */

static ExitStatus serve(Arcade *arcade, const PlayerName *named, Fault *fault)
{
    Arguments *asked = &arcade->asked;
    Guest *guest = &arcade->guest;
    /* Refusals follow the guest's locale, and then their setting, but never the host's. */
    const Arguments of_guest = {.guest = guest};
    language_follow_arguments(&of_guest);
    if (!arcade_settings_load(&guest->settings, &arcade->account, fault) ||
        !visit_open(&arcade->visit, &arcade->account, guest->settings.limits[LIMIT_VISITS],
                    fault) ||
        !identify(arcade, named, fault))
        return EXIT_FAILED;
    language_follow_arguments(&of_guest);
    if (!start_limits(arcade, fault))
        return EXIT_FAILED;
    if (!arguments_parse_line(asked, words_of_guest(), fault))
        return EXIT_MISUSED;
    asked->guest = guest;
    if (needs_welcome(arcade)) {
        const ExitStatus status = run_one_screen(asked, open_welcome, arcade, fault);
        if (status != EXIT_DONE || !guest->was_greeted)
            return status;
        if (!start_limits(arcade, fault))
            return EXIT_FAILED;
    }
    asked->player = guest->name;
    return subcommand_run(asked, fault);
}

ExitStatus arcade_run(const Arguments *arguments, Fault *fault)
{
    Arcade *arcade = memory_zeroed(sizeof *arcade);
    arcade->visit.fd = NO_FILE;
    profile_open(&arcade->account);
    ExitStatus status = serve(arcade, &arguments->player, fault);
    limits_stop();
    if (limits_reached()) {
        fault_set(fault, "%s", limits_reached());
        status = EXIT_FAILED;
    }
    visit_close(&arcade->visit);
    arguments_free(&arcade->asked);
    profile_close(&arcade->account);
    free(arcade);
    return status;
}
