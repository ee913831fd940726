/* The few things that Linux, macOS and the BSDs spell differently. */
#pragma once

#include <stddef.h>
#include <sys/stat.h>
#include <sys/types.h>
#include <time.h>

#ifndef DEFFILEMODE /* musl lacks it */
#define DEFFILEMODE 0666
#endif

/* Fills at most 256 bytes, or leaves them as they are if the system has no randomness to give. */
void system_randomise(void *bytes, size_t size);
struct timespec system_modified_time(const struct stat *file);
/* Makes a file at least so long, with its room set aside if that can be. Returns 0 or an errno. */
int system_reserve(int fd, off_t size);
/* The account at the other end of a local socket. */
bool system_peer_user(int socket, uid_t *user);
