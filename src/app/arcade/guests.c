#include "../subcommands.h"

#include "../../ui/score_text.h"

#include <string.h>

/* The end of a key is what tells it from others, and is easy to find in its file. */
enum { KEY_END_SHOWN = 12 };

static bool print_guests(const Profile *account, const char *only, Fault *fault)
{
    GuestList list = {};
    const bool found =
        guests_load(&list, account, fault) &&
        (!only || guests_find_name(&list, only) || fault_set(fault, "no guest is called %s", only));
    for (int i = 0; found && i < list.count; i++) {
        const GuestKey *entry = &list.keys[i];
        const char *data = strchr(entry->key, ' ') + 1;
        Text name = TEXT_OF_SIZE(2 * PLAYER_NAME_BYTES);
        add_name_column(&name, entry->name.text);
        if (!only || name_equals(only, entry->name.text))
            printf("%s%.*s...%s%s\n", name.bytes, (int)(data - entry->key), entry->key,
                   data + max((int)strlen(data) - KEY_END_SHOWN, 0),
                   entry->barred ? _("  barred") : "");
    }
    if (found && list.count == 0)
        puts(_("No guests yet."));
    guests_free(&list);
    return found;
}

static bool change_guest(Profile *account, const Arguments *arguments, Fault *fault)
{
    const GuestOrders *orders = &arguments->orders;
    PlayerName name;
    PlayerName new_name;
    SshKey key;
    if (!name_parse(arguments->operand, &name, fault))
        return false;
    if (orders->add_key)
        return ssh_key_load(orders->add_key, &key, fault) &&
               guests_add_key(account, &name, &key, fault);
    if (orders->rename)
        return name_parse(orders->rename, &new_name, fault) &&
               guests_rename(account, &name, &new_name, fault);
    return guests_bar(account, &name, orders->bar, fault);
}

ExitStatus guests_run(const Arguments *arguments, Fault *fault)
{
    const GuestOrders *orders = &arguments->orders;
    const int changes =
        (orders->add_key != nullptr) + (orders->rename != nullptr) + orders->bar + orders->admit;
    if (changes > 1 || (changes == 1 && !arguments->operand)) {
        fault_set(fault, "give a guest's name, and one of --add-key, --rename, --bar and --admit");
        return EXIT_MISUSED;
    }
    Profile account;
    profile_open(&account);
    const bool done = changes == 0 ? print_guests(&account, arguments->operand, fault)
                                   : change_guest(&account, arguments, fault);
    profile_close(&account);
    return done ? EXIT_DONE : EXIT_FAILED;
}
