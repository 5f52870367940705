// A static array larger than any machine's memory, touched far past the limit where it does load.
volatile char array[1ULL << 43];

int main() {
  for (int i = 0; i < (1 << 29); i += 4096) array[i] = 1;
}
