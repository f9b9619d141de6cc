/* Reads standard input and does nothing else. */
#include <unistd.h>

int main(void) {
    static char buffer[64 * 1024];
    ssize_t length;
    do
        length = read(STDIN_FILENO, buffer, sizeof buffer);
    while (length > 0);
    return length < 0;
}
