duel:
  wanted:
    growth:
    - - [-0.12, 0.06, 0.54]
      - 0.07
      - [0.02, 0.16]
      - 0.23
    - - [-0.08, -0.03, 0.38]
      - 0.08
      - [-0.08, 0.17]
      - 0.03
    - - [0.05, 0.1, 0.43]
      - 0.06
      - [0.08, 0.28]
      - -0.14
    - - [0.07, 0.14, 0.33]
      - -0.02
      - [0.04, 0.15]
      - -0.88
    poor_link: [-0.08, -0.13]
    good_link: [0.03, 0.04]
    full_link: [-0.23, -1.07]
    beside_full: -0.2
    in_hand: [0.0, 0.84, 1.51, 2.15, 2.78, 3.4, 4.0]
    unseen: 0.223
    start: 0.49
    end: -1.71
  unwanted:
    growth:
    - - [0.09, 0.37, 0.86]
      - 0.12
      - [0.09, 0.08]
      - 0.12
    - - [0.1, 0.32, 0.6]
      - 0.18
      - [0.12, 0.1]
      - 0.0
    - - [0.48, 0.47, 0.37]
      - 0.16
      - [0.31, 0.29]
      - -0.23
    - - [0.45, 0.54, 0.24]
      - 0.03
      - [0.16, 0.14]
      - -0.42
    poor_link: [-0.06, -0.12]
    good_link: [0.06, 0.08]
    full_link: [-1.07, -1.83]
    beside_full: -0.24
    in_hand: [0.0, -0.69, -1.09, -1.44, -1.76, -2.07, -2.36]
    unseen: 0.177
    start: -0.38
    end: -0.01
  optimism: 0.5
  hand_bonus: 0.24
  early_bonus: 0.5
  owner_bonus: 1.6
  own_bonus: 2.5
  claim_doubt: 0.72
  slide_doubt: 0.61
  close_margin: 6.7
  haste: [0.08, 0.46]
  haste_once_begun: 0.2
  secrecy: -0.012
  forestalled: 0.0
  spite: 0.04
  endgame_cells: 12
crowd:
  wanted:
    growth:
    - - [-0.36, -0.43, -0.2]
      - -0.01
      - [0.42, 0.57]
      - 0.3
    - - [-0.33, -0.52, -0.36]
      - 0.0
      - [0.32, 0.58]
      - 0.04
    - - [-0.2, -0.4, -0.31]
      - -0.02
      - [0.49, 0.68]
      - -0.19
    - - [-0.17, -0.35, -0.41]
      - -0.1
      - [0.44, 0.56]
      - -1.17
    poor_link: [-0.1, -0.16]
    good_link: [0.04, 0.04]
    full_link: [-0.23, -1.06]
    beside_full: -0.2
    in_hand: [0.0, 0.55, 0.97, 1.37, 1.76, 2.14, 2.52]
    unseen: 0.223
    start: 0.49
    end: -1.71
  unwanted:
    growth:
    - - [0.06, 0.29, 0.74]
      - 0.05
      - [0.05, 0.04]
      - 0.15
    - - [0.06, 0.24, 0.48]
      - 0.11
      - [0.08, 0.07]
      - 0.0
    - - [0.44, 0.39, 0.25]
      - 0.08
      - [0.27, 0.26]
      - -0.29
    - - [0.41, 0.47, 0.12]
      - -0.05
      - [0.13, 0.1]
      - -0.53
    poor_link: [-0.2, -0.37]
    good_link: [0.18, 0.25]
    full_link: [-0.81, -1.39]
    beside_full: -0.24
    in_hand: [0.0, -0.56, -0.85, -1.09, -1.3, -1.5, -1.69]
    unseen: 0.177
    start: -0.38
    end: -0.01
  optimism: 0.7
  hand_bonus: 0.0
  early_bonus: -3.4
  owner_bonus: 4.7
  own_bonus: -4.5
  claim_doubt: 0.23
  slide_doubt: 0.63
  close_margin: 16.6
  haste: [0.25, 0.97]
  haste_once_begun: 0.56
  secrecy: 0.031
  forestalled: 0.37
  spite: 0.13
  endgame_cells: 16
