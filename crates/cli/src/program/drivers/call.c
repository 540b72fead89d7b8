/* Calls a function of a student's file. HANOI_CALL is the call. The arguments are the number of
   disks, and "count" if the number that the function returns is wanted. */

#include <stdio.h>
#include <stdlib.h>

#define main student_main
#include "main.c"
#undef main

#define HANOI_IS_VOID __builtin_types_compatible_p(__typeof__(HANOI_CALL), void)
#define HANOI_VALUE __builtin_choose_expr(HANOI_IS_VOID, (HANOI_CALL, 0), HANOI_CALL)

int main(int hanoi_count, char **hanoi_words) {
    int hanoi_size = atoi(hanoi_words[1]);
    __typeof__(HANOI_VALUE) hanoi_value = HANOI_VALUE;
    if (hanoi_count > 2 && !HANOI_IS_VOID) {
        printf(_Generic(hanoi_value + 0, float: "%.0f\n", double: "%.0f\n", int: "%d\n",
                        unsigned: "%u\n", long: "%ld\n", unsigned long: "%lu\n",
                        unsigned long long: "%llu\n", default: "%lld\n"),
               hanoi_value);
    }
    return 0;
}
