#include "ssh.h"

#include "wire.h"

#include "ochige/process.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* The far shell's start-up files may print something before the relay does. */
enum { NOISE_LINES_MAX = 200, COMMAND_BYTES = 4096 };

constexpr Instant FAREWELL_TIME = SECOND;

/*
 * It stays in this process group, so that it can ask its questions on the terminal. Ctrl-Z must
 * not stop it, or the friend would not be told of that.
 */
static pid_t start_process(const char *command, const char *host, int socket, int errors)
{
    Text script = TEXT_OF_SIZE(COMMAND_BYTES);
    text_add(&script, "%s \"$1\" ochige relay", command);
    void (*const on_stop)(int) = signal(SIGTSTP, SIG_IGN);
    const pid_t pid =
        process_start_with(script.bytes, host, (ProcessOptions){socket, socket, errors, OUR_GROUP});
    signal(SIGTSTP, on_stop);
    return pid;
}

static bool start(Ssh *ssh, const char *command, const char *host, Fault *fault)
{
    int ends[2];
    ssh->errors = tmpfile();
    if (!ssh->errors || socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        fault_set(fault, "cannot start ssh: %s", system_error(errno));
        return false;
    }
    fcntl(fileno(ssh->errors), F_SETFD, FD_CLOEXEC);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    ssh->pid = start_process(command, host, ends[1], fileno(ssh->errors));
    const int error = errno;
    close(ends[1]);
    ssh->stream = stream_open(ends[0], ends[0]);
    return ssh->pid != 0 || fault_set(fault, "cannot start ssh: %s", system_error(error));
}

void ssh_explain(const Ssh *ssh, Fault *fault)
{
    char tail[sizeof fault->message / 2] = "";
    const int fd = fileno(ssh->errors);
    const off_t start = lseek(fd, 0, SEEK_CUR) - (off_t)(sizeof tail - 1);
    const char *said =
        pread(fd, tail, sizeof tail - 1, start > 0 ? start : 0) > 0 ? text_trim(tail) : "";
    if (strrchr(said, '\n'))
        said = strrchr(said, '\n') + 1;
    if (*said)
        fault_set(fault, "no link to %s: %s", ssh->host.text, said);
    else
        fault_set(fault, "no link to %s", ssh->host.text);
}

static char *await_line(Ssh *ssh, const char *start, Fault *fault)
{
    static const char REFUSAL[] = "broken ";
    for (int count = 0; count < NOISE_LINES_MAX; count++) {
        const LineResult result = stream_read(ssh->stream, fault);
        char *line = ssh->stream->reader.line;
        if (result == LINE_NO_MORE) {
            ssh_explain(ssh, fault);
            return nullptr;
        }
        if (strncmp(line, start, strlen(start)) == 0)
            return line;
        if (strncmp(line, REFUSAL, strlen(REFUSAL)) == 0) {
            fault_set(fault, "%s: %s", ssh->host.text, line + strlen(REFUSAL));
            return nullptr;
        }
    }
    fault_set(fault, "%s does not answer as ochige relay does", ssh->host.text);
    return nullptr;
}

static bool exchange_greetings(Ssh *ssh, PlayerName *name, Fault *fault)
{
    queue_add(&ssh->stream->unsent, "ochige client %d %s", WIRE_VERSION, name->text);
    stream_flush(ssh->stream);
    ssh->stream->reader.waiting = LINES_WAIT;
    char *line = await_line(ssh, "ochige relay ", fault);
    if (!line)
        return false;
    if (!greeting_read(&line, "relay", fault))
        return fault_prefix(fault, "%s", ssh->host.text);
    line = await_line(ssh, "you ", fault);
    ssh->stream->reader.waiting = LINES_NEVER_WAIT;
    return line && name_parse(line + strlen("you "), name, fault);
}

bool ssh_open(Ssh *ssh, const char *command, const char *host, PlayerName *name, Fault *fault)
{
    *ssh = (Ssh){.host = label_of("%s", host)};
    assert(*host != '-'); /* ssh would take it for an option */
    if (start(ssh, command, host, fault) && exchange_greetings(ssh, name, fault))
        return true;
    ssh_close(ssh);
    return false;
}

/* It ends by itself once our last lines have arrived, unless the link is dead. */
static void await_end(LineStream *stream)
{
    const Instant deadline = clock_now() + FAREWELL_TIME;
    char bytes[BUFSIZ];
    stream_flush(stream);
    shutdown(stream->output, SHUT_WR);
    while (clock_now() < deadline &&
           file_is_ready(stream->output, clock_milliseconds_until(deadline)) &&
           read(stream->output, bytes, sizeof bytes) > 0)
        continue;
}

void ssh_close(Ssh *ssh)
{
    if (ssh->stream) {
        await_end(ssh->stream);
        stream_close(ssh->stream);
    }
    if (ssh->pid > 0) {
        kill(ssh->pid, SIGTERM);
        waitpid(ssh->pid, nullptr, WNOHANG);
    }
    if (ssh->errors)
        fclose(ssh->errors);
    *ssh = (Ssh){};
}
