/* Prints BASE^N - 1 with GMP: the baseline for `hanoi count`. */
#include <stdio.h>
#include <stdlib.h>

#include <gmp.h>

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    mpz_t count;
    mpz_init(count);
    mpz_ui_pow_ui(count, strtoul(argv[1], NULL, 10), strtoul(argv[2], NULL, 10));
    mpz_sub_ui(count, count, 1);
    mpz_out_str(stdout, 10, count);
    putchar('\n');
    return 0;
}
