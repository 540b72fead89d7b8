// Calls a function of a student's file, and prints what it returns. HANOI_CALL is the call. The
// arguments are the number of disks, and "count" if a number is wanted.

#include <cstdlib>
#include <iostream>
#include <string>
#include <tuple>
#include <type_traits>

#define main student_main
#include "main.cpp"
#undef main

namespace hanoi_driver {

template <class T, class = void> constexpr bool is_list = false;
template <class T> constexpr bool is_list<T, std::void_t<decltype(std::declval<T>().begin())>> = true;

template <class T> void print_move(const T &move) {
    if constexpr (std::is_scalar_v<T> || std::is_convertible_v<T, std::string>) {
        std::cout << move << ' ';
    } else if constexpr (is_list<T>) {
        for (const auto &field : move) print_move(field);
    } else {
        std::apply([](const auto &...fields) { (print_move(fields), ...); }, move);
    }
}

template <class Call> void print(Call call, bool counts) {
    using Value = std::decay_t<decltype(call())>;
    if constexpr (std::is_void_v<Value>) {
        call();
    } else if constexpr (std::is_arithmetic_v<Value>) {
        Value number = call();
        if (counts) std::cout << std::fixed << number << '\n';
    } else if constexpr (std::is_convertible_v<Value, std::string>) {
        std::cout << call() << '\n';
    } else {
        for (const auto &move : call()) {
            print_move(move);
            std::cout << '\n';
        }
    }
}

} // namespace hanoi_driver

int main(int hanoi_count, char **hanoi_words) {
    int hanoi_size = std::atoi(hanoi_words[1]);
    hanoi_driver::print([&] { return HANOI_CALL; }, hanoi_count > 2);
}
