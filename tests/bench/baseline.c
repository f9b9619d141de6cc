/* The textbook solution, repeated until the input ends. */
#include <stdio.h>

static const int down[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
static const int right[8] = {-1, 1, -2, 2, -2, 2, -1, 1};

int main(void) {
    char grid[5][6];
    for (;;) {
        for (int row = 0; row < 5; row++)
            if (scanf("%5s", grid[row]) != 1)
                return 0;

        int knights = 0, attacks = 0;
        for (int row = 0; row < 5; row++) {
            for (int column = 0; column < 5; column++) {
                if (grid[row][column] != 'k')
                    continue;
                knights++;
                for (int jump = 0; jump < 8; jump++) {
                    int r = row + down[jump], c = column + right[jump];
                    if (r >= 0 && r < 5 && c >= 0 && c < 5 && grid[r][c] == 'k')
                        attacks++;
                }
            }
        }
        puts(knights == 9 && attacks == 0 ? "valid" : "invalid");
    }
}
