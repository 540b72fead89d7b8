// What a contestant would write for HDU 2064.
#include <iostream>

int main() {
    long long moves[36] = {0};
    for (int disks = 1; disks <= 35; disks++) moves[disks] = 3 * moves[disks - 1] + 2;
    for (int disks; std::cin >> disks;) std::cout << moves[disks] << '\n';
}
