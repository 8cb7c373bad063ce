flat out float rmNeed;

void main() {
  rmNeed = rmPlaceTile().z;
}
