//! A naive Sudoku solver on plain data: a cell is its index in reading order, and 0 is a blank.

/// A size, and the groups of cells in which no digit repeats.
pub struct Layout {
    pub size: usize,
    pub houses: Vec<Vec<usize>>,
}

impl Layout {
    /// Rows, columns, then boxes of this height and width.
    pub fn boxes(height: usize, width: usize) -> Layout {
        let size = height * width;
        let mut houses = vec![Vec::new(); 3 * size];
        for cell in 0..size * size {
            let (row, column) = (cell / size, cell % size);
            houses[row].push(cell);
            houses[size + column].push(cell);
            houses[2 * size + row / height * height + column / width].push(cell);
        }
        Layout { size, houses }
    }

    /// The other cells that share a house with this one, in reading order.
    pub fn peers(&self, cell: usize) -> Vec<usize> {
        let shared = self.houses.iter().filter(|house| house.contains(&cell));
        let mut peers: Vec<usize> = shared.flatten().copied().collect();
        peers.retain(|&peer| peer != cell);
        peers.sort();
        peers.dedup();
        peers
    }

    /// The candidate sets of a grid: a given alone, and every digit for a blank.
    pub fn candidates(&self, cells: &[u8]) -> Vec<Vec<u8>> {
        let set = |&value| match value {
            0 => (1..=self.size as u8).collect(),
            _ => vec![value],
        };
        cells.iter().map(set).collect()
    }

    /// Whether every cell is filled and no house repeats a digit.
    pub fn is_solution(&self, cells: &[u8]) -> bool {
        let differs = |house: &[usize], at: usize| {
            house[..at]
                .iter()
                .all(|&other| cells[other] != cells[house[at]])
        };
        let mut houses = self.houses.iter();
        !cells.contains(&0) && houses.all(|house| (0..house.len()).all(|at| differs(house, at)))
    }

    /// Up to `limit` ways to take one candidate in each cell, sorted.
    pub fn solutions(&self, candidates: &[Vec<u8>], limit: usize) -> Vec<Vec<u8>> {
        let peers: Vec<_> = (0..candidates.len()).map(|cell| self.peers(cell)).collect();
        let (mut cells, mut found) = (vec![0; candidates.len()], Vec::new());
        fill(
            &peers,
            &mut candidates.to_vec(),
            &mut cells,
            &mut found,
            limit,
        );
        found.sort();
        found
    }
}

/// Tries each digit in the blank that has fewest, and leaves `sets` and `cells` as they were.
fn fill(
    peers: &[Vec<usize>],
    sets: &mut [Vec<u8>],
    cells: &mut [u8],
    found: &mut Vec<Vec<u8>>,
    limit: usize,
) {
    if found.len() == limit {
        return;
    }
    let blanks = (0..cells.len()).filter(|&cell| cells[cell] == 0);
    let Some(cell) = blanks.min_by_key(|&cell| sets[cell].len()) else {
        return found.push(cells.to_vec());
    };
    for digit in sets[cell].clone() {
        let mut struck = peers[cell].clone();
        struck.retain(|&peer| sets[peer].contains(&digit));
        for &peer in &struck {
            sets[peer].retain(|&other| other != digit);
        }
        cells[cell] = digit;
        fill(peers, sets, cells, found, limit);
        for &peer in &struck {
            sets[peer].push(digit);
        }
    }
    cells[cell] = 0;
}
