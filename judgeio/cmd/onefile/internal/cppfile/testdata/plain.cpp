// What a contestant writes, and so what any judge's sandbox must let through.
#include <iostream>
#include <vector>

int main() {
	std::vector<long long> numbers;
	for (long long n; std::cin >> n;) numbers.push_back(n);
	std::cout << numbers.size() << std::endl;
}
