/* A lobby's folder, and the sockets in it. */
#pragma once

#include "ochige/name.h"

#include <dirent.h>

typedef struct {
    char *path;
    DIR *entries;   /* null until it is opened */
    int fd;         /* that of `entries` */
    bool is_shared; /* other accounts may write to it, and so are welcome */
} Folder;

/* Makes it, private, if it is missing. Does nothing if it is open. */
bool folder_open(Folder *folder, Fault *fault);
void folder_close(Folder *folder);

/* A new socket that takes calls, with its name in `address`; or NO_FILE. */
int folder_listen(const Folder *folder, Label *address, Fault *fault);
void folder_remove(const Folder *folder, const char *address);
/* NO_FILE unless someone listens there. A socket that a dead process left is removed. */
int folder_connect(const Folder *folder, const char *address);
/* The next name in the folder that could be a player's socket, or null at the end. */
const char *folder_next_address(Folder *folder);

/* Who the kernel says is at the other end of a socket. */
typedef enum { ACCOUNT_OWN, ACCOUNT_OTHER, ACCOUNT_UNWELCOME } AccountKind;

/* For another account, `login` is set to its name. */
AccountKind folder_account_of(const Folder *folder, int socket, PlayerName *login);
